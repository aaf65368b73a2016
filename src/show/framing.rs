//! How the frame that a show is composed for lies in a picture of any shape.

use glam::{UVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Expand,
    Contain,
    Cover,
}

impl Fit {
    pub const ALL: [Self; 3] = [Self::Expand, Self::Contain, Self::Cover];
    pub const NAMES: [&str; 3] = ["expand", "contain", "cover"];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The frame's width over its height.
    pub aspect: f32,
    pub fit: Fit,
    /// The place in the frame that `cover` crops round.
    pub focus: Vec2,
}

/// A rectangle, in the uv of what it lies in. It may reach beyond that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Area {
    pub const WHOLE: Self = Self {
        corner: Vec2::ZERO,
        size: Vec2::ONE,
    };

    /// Takes a uv of its own to one of what it lies in.
    pub fn place(self, uv: Vec2) -> Vec2 {
        self.corner + uv * self.size
    }

    /// The reverse of `place`.
    pub fn locate(self, uv: Vec2) -> Vec2 {
        (uv - self.corner) / self.size
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            corner: self.corner.lerp(other.corner, share),
            size: self.size.lerp(other.size, share),
        }
    }
}

impl Framing {
    /// How many pixels of an output the picture takes. The rest are black bars.
    pub fn picture_size(self, output: UVec2) -> UVec2 {
        match self.fit {
            Fit::Contain => {
                let fitted = output.as_vec2() * self.largest_within(output);
                fitted.round().as_uvec2().max(UVec2::ONE)
            }
            Fit::Expand | Fit::Cover => output,
        }
    }

    /// Where the frame lies in a picture of this size.
    pub fn frame_in(self, picture: UVec2) -> Area {
        let within = self.largest_within(picture);
        match self.fit {
            Fit::Contain => Area::WHOLE,
            Fit::Expand => Area {
                corner: (1.0 - within) / 2.0,
                size: within,
            },
            Fit::Cover => {
                let size = within / within.min_element();
                Area {
                    corner: (0.5 - self.focus * size).clamp(1.0 - size, Vec2::ZERO),
                    size,
                }
            }
        }
    }

    /// The largest frame that a picture holds, as shares of its sides.
    fn largest_within(self, picture: UVec2) -> Vec2 {
        let picture = picture.as_vec2();
        let across = self.aspect * picture.y / picture.x;
        let shares = Vec2::new(across, 1.0 / across).min(Vec2::ONE);
        // 1.7778 stands for 16:9, so less than half a pixel is no difference.
        if ((1.0 - shares) * picture).max_element() < 0.5 {
            Vec2::ONE
        } else {
            shares
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TALL: UVec2 = UVec2::new(100, 200);

    fn two_to_one(fit: Fit, focus: f32) -> Framing {
        Framing {
            aspect: 2.0,
            fit,
            focus: Vec2::splat(focus),
        }
    }

    #[test]
    fn expand_centres_the_whole_frame_and_contain_adds_bars() {
        let frame = two_to_one(Fit::Expand, 0.9).frame_in(TALL);
        assert_eq!(frame.place(Vec2::ZERO), Vec2::new(0.0, 0.375));
        assert_eq!(frame.place(Vec2::ONE), Vec2::new(1.0, 0.625));
        let contained = two_to_one(Fit::Contain, 0.9).picture_size(TALL);
        assert_eq!(contained, UVec2::new(100, 50));
    }

    #[test]
    fn cover_centres_the_focus_as_far_as_the_frame_reaches() {
        let seen = |focus: f32| {
            let frame = two_to_one(Fit::Cover, focus).frame_in(TALL);
            [Vec2::ZERO, Vec2::ONE].map(|corner| frame.locate(corner).to_array())
        };
        assert_eq!(seen(0.75), [[0.625, 0.0], [0.875, 1.0]]);
        assert_eq!(seen(1.0), [[0.75, 0.0], [1.0, 1.0]]);
    }

    #[test]
    fn a_rounded_aspect_fits_its_picture_exactly() {
        for fit in Fit::ALL {
            let framing = Framing {
                aspect: 1.7778,
                ..two_to_one(fit, 0.2)
            };
            let picture = UVec2::new(3840, 2160);
            assert_eq!(framing.picture_size(picture), picture);
            assert_eq!(framing.frame_in(picture), Area::WHOLE);
        }
    }
}
