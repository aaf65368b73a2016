"""Turns a take's controls into the turns of joints, with two-bone inverse kinematics."""

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Array, length, mix, smoothstep, unit, vec
from ..turns import X, Y, Z, about, attitude, blend, frame, inverse, turned
from .grip import bends
from .motion import Take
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


def _leg(figure: Figure, controls: dict[str, Array], side: str) -> None:
    forward, out, knee, point = controls[f"leg{side}"].T
    plant = controls[f"plant{side}"]
    thigh = figure.turns["Hips"] @ about(X, -forward) @ about(Z, SIDES[side] * out)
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


def _arm(figure: Figure, controls: dict[str, Array], side: str) -> None:
    sign = SIDES[side]
    forward, out, elbow, inwards = controls[f"arm{side}"].T
    twist, flex = controls[f"wrist{side}"].T
    pin, aim = controls[f"pin{side}"], controls[f"aim{side}"]
    arm = about(X, -forward) @ about(Z, sign * out) @ about(Y, -sign * inwards)
    arm = figure.turns["Chest"] @ arm
    free = turned(arm, -UPPER_ARM * Y) + turned(arm @ about(X, -elbow), -FOREARM * Y)
    aimed = frame(-aim[:, :3], -sign * aim[:, 3:])
    wrist = controls[f"palm{side}"] - turned(aimed, hand_axes(side) @ PEARL)
    span = mix(free, wrist - figure.root_of(f"Arm{side}"), pin)
    upper, lower = _two_bones(span, arm[..., 0], UPPER_ARM, FOREARM, -1)
    hand = blend(lower @ about(Y, -sign * twist) @ about(Z, -sign * flex), aimed, pin)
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


def pose(take: Take) -> Figure:
    controls = take.controls
    pelvis = attitude(controls["pelvis"])
    figure = Figure(_grounded(controls, pelvis), pelvis)
    for joint, control, share in (
        ("Spine", "chest", 0.5),
        ("Chest", "chest", 0.5),
        ("Neck", "head", 0.4),
        ("Head", "head", 0.6),
    ):
        figure.bend(joint, attitude(controls[control] * share))
    for side in SIDES:
        _leg(figure, controls, side)
        _arm(figure, controls, side)
        _wing(figure, take, side)
    return figure
