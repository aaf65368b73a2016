//! Renders every built-in module through its fixture, `tests/modules/KIND/NAME.toml`.
//!
//! A fixture is a scene or a show with checks in `#:` lines, whose numbers follow from the module's
//! formula.
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `at T`, `size W H`, `pass NAME` | How later checks are drawn; at first 0, 64×64, the picture |
//! | `pixel U V R G B TOLERANCE` | One pixel's colour |
//! | `centroid U V TOLERANCE` | Of the bright pixels: those whose green is over half |
//! | `bounds U V U V TOLERANCE`, `coverage LEAST MOST` | Of the same |//!
//! Without the lines that end in `# subject` the picture must change, so a module that did nothing
//! would fail.

use std::path::Path;

use image::RgbImage;

use crate::studio::*;

fn measure(picture: &RgbImage, check: &str, numbers: &[f64]) -> Result<(), String> {
    let points = bright(picture);
    let (tolerance, wanted) = numbers.split_last().unwrap();
    let fold = |axis: usize, start: f64, with: fn(f64, f64) -> f64| {
        points.iter().map(|point| point[axis]).fold(start, with)
    };
    let (got, wanted): (Vec<f64>, &[f64]) = match check {
        "pixel" => (
            pixel(picture, numbers[0], numbers[1]).map(f64::from).into(),
            &wanted[2..],
        ),
        "centroid" => (
            [0, 1]
                .map(|axis| fold(axis, 0.0, |a, b| a + b) / points.len() as f64)
                .into(),
            wanted,
        ),
        "bounds" => (
            vec![
                fold(0, 9.0, f64::min),
                fold(1, 9.0, f64::min),
                fold(0, -9.0, f64::max),
                fold(1, -9.0, f64::max),
            ],
            wanted,
        ),
        "coverage" => {
            let share = points.len() as f64 / picture.pixels().len() as f64;
            return if (numbers[0]..=numbers[1]).contains(&share) {
                Ok(())
            } else {
                Err(share.to_string())
            };
        }
        other => panic!("there is no check `{other}`"),
    };
    if got
        .iter()
        .zip(wanted)
        .all(|(got, wanted)| (got - wanted).abs() <= *tolerance)
    {
        Ok(())
    } else {
        Err(format!("{got:?}"))
    }
}

fn faults(studio: &Studio, fixture: &Path) -> Vec<String> {
    let text = read(fixture);
    let mut faults = Vec::new();
    let mut drawn = Vec::<(String, RgbImage)>::new();
    let mut at = "0";
    let mut size = "64x64".to_owned();
    let mut pass = String::new();
    for line in text.lines().filter_map(|line| line.strip_prefix("#: ")) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["at", time] => at = time,
            ["size", width, height] => size = format!("{width}x{height}"),
            ["pass", name] => pass = format!("--pass {name}"),
            ref words => {
                let options = format!("--at {at} --size {size} {pass}");
                if drawn.last().is_none_or(|(last, _)| *last != options) {
                    drawn.push((
                        options.clone(),
                        studio.render(fixture.to_str().unwrap(), &options),
                    ));
                }
                let numbers: Vec<f64> = words[1..]
                    .iter()
                    .map(|word| word.parse().unwrap())
                    .collect();
                faults.extend(
                    measure(&drawn.last().unwrap().1, words[0], &numbers)
                        .err()
                        .map(|got| format!("`{line}` got {got}")),
                );
            }
        }
    }
    let shared = toml::Value::from(format!(
        "{}/",
        root().join("tests/modules/shared").display()
    ))
    .to_string();
    let kept: Vec<&str> = text
        .lines()
        .filter(|line| !line.ends_with("# subject"))
        .collect();
    let without = studio.write(
        "without.toml",
        kept.join("\n")
            .replace("\"../shared/", shared.trim_end_matches('"')),
    );
    if drawn
        .iter()
        .all(|(options, picture)| difference(picture, &studio.render(without, options)).0 < 8)
    {
        faults.push("the picture is the same without its subject".into());
    }
    faults
        .into_iter()
        .map(|fault| format!("{}: {fault}", fixture.display()))
        .collect()
}

fn check(kind: &str) {
    let studio = Studio::new();
    let fixtures = files(format!("tests/modules/{kind}"), "toml");
    for module in files(format!("shaders/{kind}"), "wgsl") {
        assert!(
            fixtures
                .iter()
                .any(|fixture| fixture.file_stem() == module.file_stem()),
            "{} has no fixture",
            module.display()
        );
    }
    let faults: Vec<String> = fixtures
        .iter()
        .flat_map(|fixture| faults(&studio, fixture))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn material() {
    check("material");
}

#[test]
fn lighting() {
    check("lighting");
}

#[test]
fn particle() {
    check("particle");
}

#[test]
fn field() {
    check("field");
}

#[test]
fn post() {
    check("post");
}

#[test]
fn transition() {
    check("transition");
}

#[test]
fn a_function_too_long_to_compile_in_good_time_is_refused() {
    let studio = Studio::new();
    let body = "o.color *= 0.5;\n".repeat(16_384);
    let module = format!("fn effect(p: Pixel) -> Pixel {{ var o = p;\n{body}return o; }}");
    studio.write("long.wgsl", module);
    let said = studio.errors("post = 'long.wgsl'");
    assert!(said.contains("16384 statements"), "{said}");
}
