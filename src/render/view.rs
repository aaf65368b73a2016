//! A look at a set: a camera, a size, and what is kept of it from frame to frame.

use super::feedback::Feedback;
use super::flight::Flight;
use super::moment::{Moment, Viewpoint};
use super::set::StepInputs;
use super::shadow_maps::{self, Aim};
use super::shadows::ShadowAtlas;
use crate::show::camera::Camera;

pub struct View {
    pub viewpoint: Viewpoint,
    /// While there is one, it takes the place of the viewpoint's camera and frame.
    pub flight: Option<Flight>,
    pub shadows: ShadowAtlas,
    pub feedback: Feedback,
}

impl View {
    pub fn new(viewpoint: Viewpoint) -> Self {
        Self {
            viewpoint,
            flight: None,
            shadows: ShadowAtlas::default(),
            feedback: Feedback::default(),
        }
    }

    /// A scene as this view sees it.
    pub fn moment<'a>(&self, inputs: StepInputs<'a>) -> Moment<'a> {
        let mut viewpoint = self.viewpoint;
        if let Some(flight) = self.flight {
            viewpoint.frame = flight.frame;
        }
        let mut moment = Moment::new(&inputs.staging.scene, inputs.clock, viewpoint);
        if let Some(flight) = self.flight {
            moment.camera = Camera::new(&flight.stance, viewpoint.aspect, flight.frame);
            moment.live_camera = moment.camera;
        }
        moment.pointers = moment.pointers[0].and_fingers(inputs.visitor);
        moment
    }

    /// What the suns' shadow maps look at.
    pub fn aim(&self, moment: &Moment<'_>) -> Aim {
        let stance = match self.flight {
            Some(flight) => flight.stance,
            None => moment.stance(self.viewpoint),
        };
        Aim {
            eye: stance.position,
            target: stance.target,
        }
    }

    /// How far a sun's shadows reach unless it says. Finding out places the scene a second time.
    pub fn usual_radius(&self, moment: &Moment<'_>) -> f32 {
        match self.flight {
            Some(flight) => flight.shadow_radius,
            None => shadow_maps::usual_radius(moment, self.viewpoint),
        }
    }
}
