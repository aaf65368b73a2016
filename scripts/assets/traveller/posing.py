"""Turns a take's controls into the turns of joints, with two-bone inverse kinematics."""

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Array, length, mix, smoothstep, unit, vec
from ..turns import X, Y, Z, about, attitude, between, blend, frame, inverse, turned
from .grip import bends
from .motion import Take
from .overlap import hat_tip, lag, loosened, softened
from .skeleton import (
    ANKLE_HEIGHT,
    BALL,
    FOREARM,
    HEEL,
    JOINTS,
    PEARL,
    SHIN,
    SIDES,
    THIGH,
    UPPER_ARM,
    hand_axes,
)

STRAIGHTEST = 0.998
SHRUG, LEAD = 24, 22
"""Degrees by which a shoulder rises with its arm, and goes forward with it."""
WRIST_FREE, WRIST_MOST, WRIST_BRACED = 28, 55, 88
"""Degrees that a wrist bends freely, at most, and at most when she leans on it."""
SWIVEL = 22
"""Degrees by which an elbow swings round to spare a pinned wrist."""
NUDGE = 20
"""The most degrees by which an arm tips her hat."""


class Figure:
    """Joints' turns and places in the model's space, a row for each moment."""

    def __init__(self, hips: Array, pelvis: Array) -> None:
        self.turns = {"Hips": pelvis}
        self.places = {"Hips": hips}

    def carried(self, joint: str, point: ArrayLike) -> Array:
        """Where a point of the bound figure goes with a joint."""
        return np.asarray(self.places[joint] + turned(self.turns[joint], point - JOINTS[joint].at))

    def root_of(self, joint: str) -> Array:
        return self.carried(str(JOINTS[joint].parent), JOINTS[joint].at)

    def set(self, joint: str, turn: Array) -> None:
        self.places[joint] = self.root_of(joint)
        self.turns[joint] = turn

    def bend(self, joint: str, turn: Array) -> None:
        """Sets it within its parent."""
        self.set(joint, self.turns[str(JOINTS[joint].parent)] @ turn)

    def local(self, joint: str) -> Array:
        parent = JOINTS[joint].parent
        return inverse(self.turns[parent]) @ self.turns[joint] if parent else self.turns[joint]


def _two_bones(span: Array, hinge: Array, near: float, far: float, way: int) -> tuple[Array, Array]:
    """The turns of two bones that reach over `span`. `way` is 1 for a knee and -1 for an elbow."""
    reach = length(span).clip(abs(near - far) + 0.01, (near + far) * STRAIGHTEST)
    first = np.degrees(np.arccos((near**2 + reach**2 - far**2) / (2 * near * reach)))
    second = np.degrees(np.arccos((far**2 + reach**2 - near**2) / (2 * far * reach)))
    straight = frame(-span, hinge)
    return straight @ about(X, -way * first), straight @ about(X, way * second)


def _planted(foot: Array) -> tuple[Array, Array, Array]:
    """The ankle's place, and the turns of foot and toes, as it rolls on its heel or its ball."""
    pitch, yaw = foot.T[3:]
    heading = about(Y, yaw)
    turn = heading @ about(X, pitch)
    pivot = vec(0, 0, np.where(pitch > 0, BALL, HEEL))
    ankle = foot[:, :3] + turned(heading, pivot) + turned(turn, (0, ANKLE_HEIGHT, 0) - pivot)
    toes = np.where(pitch > 0, pitch * smoothstep(0, 0.1, foot[:, 1]), pitch)
    return ankle, turn, heading @ about(X, toes)


def _grounded(controls: dict[str, Array], pelvis: Array) -> Array:
    """The hips, lowered wherever a planted foot would be out of reach."""
    hips = controls["hips"].copy()
    for side in SIDES:
        socket = hips + turned(pelvis, JOINTS[f"Thigh{side}"].at - JOINTS["Hips"].at)
        span = socket - _planted(controls[f"foot{side}"])[0]
        tallest = np.sqrt((((THIGH + SHIN) * STRAIGHTEST) ** 2 - length(span[:, ::2]) ** 2).clip(0))
        bears = (controls[f"plant{side}"][:, 0] > 0.99) * smoothstep(
            0.03, 0, controls[f"foot{side}"][:, 1]
        )
        hips[:, 1] -= (span[:, 1] - tallest).clip(0) * bears
    return hips


def _trunk(controls: dict[str, Array]) -> Array:
    """The turn that the controls ask of her chest. Arms and head keep to it as her spine curves."""
    half = attitude(controls["chest"] / 2)
    return np.asarray(attitude(controls["pelvis"]) @ half @ half)


def _leg(figure: Figure, controls: dict[str, Array], side: str) -> None:
    forward, out, knee, point = controls[f"leg{side}"].T
    plant = controls[f"plant{side}"]
    thigh = attitude(controls["pelvis"]) @ about(X, -forward) @ about(Z, SIDES[side] * out)
    shin = thigh @ about(X, knee)
    free = turned(thigh, -THIGH * Y) + turned(shin, -SHIN * Y)
    ankle, foot, toes = _planted(controls[f"foot{side}"])
    span = mix(free, ankle - figure.root_of(f"Thigh{side}"), plant)
    upper, lower = _two_bones(span, mix(thigh[..., 0], foot[..., 0], plant), THIGH, SHIN, 1)
    pointed = lower @ about(X, point)
    figure.set(f"Thigh{side}", upper)
    figure.set(f"Shin{side}", lower)
    figure.set(f"Foot{side}", blend(pointed, foot, plant))
    figure.set(f"Toe{side}", blend(pointed, toes, plant))


def _eased_wrist(forearm: Array, hand: Array) -> Array:
    """The hand's turn, with no more bend than a wrist has."""
    along, fingers = forearm[..., 1], hand[..., 1]
    bend = np.degrees(np.arccos((along * fingers).sum(-1).clip(-1, 1)))
    braced = smoothstep(0.4, 0.75, along[:, 1]) * smoothstep(0.6, 0.9, abs(hand[:, 1, 0]))
    free = mix(WRIST_FREE, WRIST_BRACED - 10, braced)
    give = mix(WRIST_MOST, WRIST_BRACED, braced) - free
    over = (bend - free).clip(0)
    share = (over - give * np.tanh(over / give)) / bend.clip(1)
    return blend(hand, between(fingers, along) @ hand, share[:, None])


def _swivelled(hinge: Array, span: Array, fingers: Array, pin: Array) -> Array:
    """An elbow's hinge, turned so that the forearm lies more nearly behind the fingers."""
    sideways = (frame(-span, hinge)[..., 0] * fingers).sum(-1)
    return turned(about(span, SWIVEL * pin[:, 0] * sideways), hinge)


def _arm(figure: Figure, controls: dict[str, Array], side: str) -> None:
    sign = SIDES[side]
    forward, out, elbow, inwards = controls[f"arm{side}"].T
    twist, flex = controls[f"wrist{side}"].T
    pin, aim = controls[f"pin{side}"], controls[f"aim{side}"]
    arm = about(X, -forward) @ about(Z, sign * out) @ about(Y, -sign * inwards)
    arm = _trunk(controls) @ arm
    free = turned(arm, -UPPER_ARM * Y) + turned(arm @ about(X, -elbow), -FOREARM * Y)
    aimed = frame(-aim[:, :3], -sign * aim[:, 3:])
    # A pinned palm keeps its place as the wrist is eased, so the arm is fitted to it afresh.
    reached = aimed
    for _ in range(3):
        wrist = controls[f"palm{side}"] - turned(reached, hand_axes(side) @ PEARL)
        span = mix(free, wrist - figure.root_of(f"Arm{side}"), pin)
        hinge = _swivelled(arm[..., 0], span, aimed[..., 1], pin)
        upper, lower = _two_bones(span, hinge, UPPER_ARM, FOREARM, -1)
        reached = _eased_wrist(lower, aimed)
    loose = _eased_wrist(lower, lower @ about(Y, -sign * twist) @ about(Z, -sign * flex))
    hand = blend(loose, reached, pin)
    figure.set(f"Arm{side}", upper)
    figure.set(f"Forearm{side}", lower)
    figure.set(f"Twist{side}", frame(lower[..., 1], unit(np.cross(lower[..., 1], hand[..., 2]))))
    figure.set(f"Hand{side}", hand)
    axes = hand_axes(side)
    curl, spread, grip = controls[f"fingers{side}"].T
    for name, turn in bends(curl, spread, grip, controls[f"digits{side}"]).items():
        figure.bend(name + side, axes @ turn @ axes.T)


def _wing(figure: Figure, take: Take, side: str) -> None:
    lift, sweep, flex = take.controls["wings"].T * SIDES[side]
    fold = take.controls["wings"][:, 0].clip(None, 0) * SIDES[side] / 2
    figure.bend(f"Wing{side}", about(Y, sweep) @ about(Z, lift))
    figure.bend(f"WingMid{side}", about(Y, flex) @ about(Z, fold))
    figure.bend(f"WingTip{side}", about(Y, 1.3 * flex))


def _posed(take: Take, curve: Array, twist: Array, shrugs: dict[str, Array]) -> Figure:
    """`curve` bows her spine between its ends, and `twist` turns her chest alone."""
    controls = take.controls
    pelvis = attitude(controls["pelvis"]) @ attitude(-curve)
    figure = Figure(_grounded(controls, pelvis), pelvis)
    spine = attitude(controls["pelvis"]) @ attitude(controls["chest"] / 2)
    figure.set("Spine", spine @ attitude(0.4 * twist - 0.15 * curve))
    figure.set("Chest", _trunk(controls) @ attitude(twist + 0.65 * curve))
    neck = _trunk(controls) @ attitude(0.4 * controls["head"])
    figure.set("Neck", neck @ attitude(0.4 * (twist + curve)))
    figure.set("Head", neck @ attitude(0.6 * controls["head"]))
    figure.bend("Brim", attitude(hat_tip(take)))
    for side in SIDES:
        figure.bend(f"Shoulder{side}", attitude(shrugs[side]))
        _leg(figure, controls, side)
        _arm(figure, controls, side)
        _wing(figure, take, side)
    return figure


def _reach(figure: Figure, side: str) -> Array:
    """From shoulder to wrist as her chest sees it, in arm's lengths."""
    span = figure.places[f"Hand{side}"] - figure.places[f"Arm{side}"]
    return turned(inverse(figure.turns["Chest"]), span) / (UPPER_ARM + FOREARM)


def _stride(figure: Figure, side: str) -> Array:
    """Degrees by which a thigh is raised before her."""
    _, y, z = turned(inverse(figure.turns["Hips"]), -figure.turns[f"Thigh{side}"][..., 1]).T
    return np.asarray(np.degrees(np.arctan2(z - y, -y - z)) - 45)


def _nudge_hat(figure: Figure, take: Take) -> None:
    """A raised arm lifts the brim on its own side."""
    push = 0 * figure.places["Brim"]
    for side in SIDES:
        elbow, wrist = figure.places[f"Forearm{side}"], figure.places[f"Hand{side}"]
        for share in (0, 0.5, 1):
            at = turned(
                inverse(figure.turns["Brim"]), mix(elbow, wrist, share) - figure.places["Brim"]
            )
            level = at * (1, 0, 1)
            over = (at[:, 1] - 0.14 * at[:, 2] + 0.03).clip(0)
            push += unit(level) * (over * smoothstep(0.37, 0.28, length(level)))[:, None]
    push = softened(take, push, 9)
    push *= NUDGE / np.hypot(length(push), 0.1)[:, None]
    figure.set("Brim", figure.turns["Brim"] @ attitude(vec(-push[:, 2], 0, push[:, 0])))


def pose(take: Take) -> Figure:
    """Poses her stiffly first, and then lets her spine and shoulders answer her limbs."""
    take = loosened(take)
    controls = take.controls
    still = 0 * controls["chest"]
    stiff = _posed(take, still, still, dict.fromkeys(SIDES, still))
    left, right = (_reach(stiff, side) for side in SIDES)
    strides = [_stride(stiff, side) for side in SIDES]
    worry = controls["face"][:, 2]
    shrugs = {}
    for (side, sign), reach in zip(SIDES.items(), (left, right)):
        rise = SHRUG * smoothstep(-0.5, 1, reach[:, 1]) + 5 * worry - 3
        shrugs[side] = softened(take, sign * vec(0, -LEAD * reach[:, 2] * length(reach), rise), 7)
    raised = smoothstep(-0.3, 1, left[:, 1]) - smoothstep(-0.3, 1, right[:, 1])
    bow = 0.2 * (np.mean(strides, 0) - 14) + 0.15 * (controls["chest"] + controls["head"])[:, 0]
    bow += 0.4 * lag(take, controls["wings"][:, 1:2], 1.6, 24)[:, 0]
    stepping = np.tanh((strides[0] - strides[1]) / 70)
    curve = vec(20 * np.tanh(bow / 20), 6 * stepping, 6 * raised + 0.3 * controls["chest"][:, 2])
    twist = vec(0, 7 * (right - left)[:, 2], 2 * raised)
    figure = _posed(take, softened(take, curve, 8), softened(take, twist, 7), shrugs)
    _nudge_hat(figure, take)
    return figure
