"""The traveller: a skinned figure 1.6 tall who faces +Z, and her clips, which play in place."""

import numpy as np

from ..arrays import Array
from ..rig import Clip, Fabric, Part, encode
from ..skin import merge
from ..turns import X, Z, frame, quaternion
from . import (
    acts,
    body,
    cloak,
    cloth,
    drapes,
    face,
    flights,
    gaits,
    hands,
    headwear,
    looks,
    prints,
    scarf,
    scenes,
    wings,
)
from .motion import STANDING, Take, Takes, held
from .posing import pose
from .skeleton import JOINTS

FEATURES = "Features"
TAKES: Takes = {
    "Stand": acts.stand,
    "Walk": gaits.walk,
    "Run": gaits.run,
    "Fall": flights.fall,
    "Glide": flights.glide,
    "Kneel": acts.kneel,
    "Reach": acts.reach,
    **scenes.TAKES,
}
# Clips that move only the face. With a high weight, one overrules another clip's expression.
EXPRESSIONS = {
    "Calm": (0, 0, 0, 0),
    "Wonder": (-0.08, 1, 0, 0),
    "Worry": (0.05, 0, 1, 0),
    "Smile": (0.05, 0, 0, 0.55),
    "Joy": (0.08, 0, 0, 1),
    "Fear": (-0.08, 0.9, 1, 0),
    "Laugh": (1, 0, 0, 1),
    "Shut": (1, 0, 0, 0.2),
}


def _clip(name: str, take: Take) -> Clip:
    figure = pose(take)
    drapes.hang(figure, take)
    cloak.billow(figure, take)
    scarf.trail(figure, take)
    channels = {(joint, "rotation"): quaternion(figure.local(joint)) for joint in figure.turns}
    channels |= {(joint, "scale"): it for joint, it in drapes.gathers(figure).items()}
    channels["Hips", "translation"] = figure.places["Hips"]
    channels[FEATURES, "weights"] = looks.weights(take.controls)
    return Clip(name, take.times[-1], channels)


def _expression(name: str, look: tuple[float, ...]) -> Clip:
    take = held({**STANDING, "face": look}, 1)
    return Clip(name, take.times[-1], {(FEATURES, "weights"): looks.weights(take.controls)}, True)


def _parts() -> list[Part]:
    skin = merge([body.bare(), hands.hand("L"), hands.hand("R")])
    figure = {
        prints.cloak(): body.garments(),
        prints.sleeve(): body.sleeves(),
        prints.scarf(): cloth.scarf(),
        prints.hair(): headwear.hair(),
        prints.boots(): body.boots(),
        Fabric("Skin"): skin,
        Fabric("Gear"): body.gear(),
    }
    return [
        Part("Traveller", figure),
        Part(FEATURES, {Fabric("Face"): face.features(looks.Look())}, morphs=face.morphs()),
        Part("Hat", {prints.hat(): headwear.hat()}),
        Part("Wings", {prints.leaf(): wings.wings()}, visible=False),
    ]


def build() -> bytes:
    clips = [_clip(name, take()) for name, take in TAKES.items()]
    rest: dict[tuple[str, str], Array] = {key: it[0] for key, it in clips[0].channels.items()}
    # The palm's +Y points out of it, and its +Z along the fingers.
    rest["Palm", "rotation"] = quaternion(frame(X, np.negative(Z)))
    clips += [_expression(*item) for item in EXPRESSIONS.items()]
    return encode(JOINTS, rest, _parts(), clips)
