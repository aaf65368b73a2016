//! Musical time.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tempo {
    pub bpm: f64,
    /// In a bar.
    pub beats: f64,
    /// When the first beat falls, on the lap's clock.
    pub start: f64,
}

impl Tempo {
    pub fn beat(self) -> f64 {
        60.0 / self.bpm
    }

    pub fn bar(self) -> f64 {
        self.beats * self.beat()
    }

    /// Of a text such as "8 beats", "1.5 bars" or "1/3 beat".
    pub fn seconds(self, text: &str) -> Option<f64> {
        let text = text.trim();
        let singular = text.strip_suffix('s').unwrap_or(text);
        let (count, unit) = match singular.strip_suffix("beat") {
            Some(count) => (count, self.beat()),
            None => (singular.strip_suffix("bar")?, self.bar()),
        };
        let (above, below) = count.split_once('/').unwrap_or((count, "1"));
        let number = |text: &str| text.trim().parse::<f64>().ok();
        Some(number(above)? / number(below)? * unit).filter(|seconds| seconds.is_finite())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn beats_and_bars_are_counted_in_whole_numbers_decimals_or_fractions() {
        let waltz = Tempo {
            bpm: 120.0,
            beats: 3.0,
            start: 0.25,
        };
        let times = [
            ("1 beat", 0.5),
            ("8 beats", 4.0),
            ("2 bars", 3.0),
            ("-0.5 bar", -0.75),
            (" 1/4 beat ", 0.125),
            ("2bars", 3.0),
        ];
        for (text, seconds) in times {
            assert_eq!(waltz.seconds(text), Some(seconds), "{text}");
        }
        for text in ["bars", "two bars", "1/0 bar", "inf beats", "2", "2 barns"] {
            assert_eq!(waltz.seconds(text), None, "{text}");
        }
    }
}
