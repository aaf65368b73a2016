//! The values that parameters take: keyed numbers, names, textures and texts.

use std::sync::Arc;

use ab_glyph::FontArc;
use glam::{DVec4, uvec2};

use super::Texture;
use super::reader::{Fields, Reader};
use super::vocabulary::TEXT;
use crate::anim::{Ease, Key, Track};
use crate::asset::{Picture, text};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::{ParamType, Scalar};

impl Reader<'_> {
    pub fn read_palette(&mut self, fields: Fields<'_>) {
        let Some(members) = fields
            .get("colors")
            .and_then(|node| self.note(node.table()))
        else {
            return;
        };
        self.enter("colors");
        for member in members {
            // A colour may name another, written before or after it. Names that go round in a circle end as no colour.
            let named = std::iter::successors(Some(&member.node), |node| {
                fields.place("colors").get(node.as_text()?)
            })
            .take(16)
            .last();
            let read = ParamType::Color(4).read(named.unwrap_or(&member.node), &self.names.palette);
            let color = self.note(read).unwrap_or(DVec4::ONE);
            self.names.palette.push((member.key.clone(), color));
            let knob = super::Knob {
                keyable: false,
                ..super::Knob::new(
                    &member.key,
                    "A named colour.",
                    ParamType::Color(3),
                    Track::constant(color),
                )
            };
            self.knob(
                Fields {
                    node: fields.place("colors"),
                    ..fields
                },
                knob,
            );
        }
    }

    /// The index of the object that a node names.
    pub fn object(&self, node: &Node) -> Result<usize> {
        look_up(&self.names.objects, node, "object")
    }

    pub fn read_track(&self, node: &Node, ty: &ParamType) -> Result<Track> {
        if let Some(object) = node
            .get("object")
            .filter(|_| *ty == ParamType::Numbers(Scalar::Float, 3))
        {
            node.only_keys(&["object", "offset"], "a position")?;
            let mut track = node
                .get("offset")
                .map_or(Ok(Track::constant(DVec4::ZERO)), |offset| {
                    self.read_track(offset, ty)
                })?;
            track.anchor = Some(self.object(object)?);
            return Ok(track);
        }
        if node.table().is_err() {
            return ty.read(node, &self.names.palette).map(Track::constant);
        }
        node.only_keys(&["keys", "loop", "smooth"], "a keyed value")?;
        let listed = node
            .get("keys")
            .ok_or_else(|| node.error("a keyed value needs `keys`"))?;
        let steps = matches!(
            ty,
            ParamType::Choice(_) | ParamType::Numbers(Scalar::Bool, _)
        );
        let read_key = |key: &Node| match key.as_list() {
            Some([time, value, ease @ ..]) if ease.len() < 2 => {
                let ease = ease.first().map_or(Ok(Ease::Linear), Ease::read)?;
                Ok(Key {
                    time: time.number()?,
                    value: ty.read(value, &self.names.palette)?,
                    ease: if steps { Ease::Hold } else { ease },
                })
            }
            _ => Err(key.expected("[time, value] or [time, value, ease]")),
        };
        let keys: Vec<Key> = listed.list()?.iter().map(read_key).collect::<Result<_>>()?;
        if keys.is_empty() {
            return Err(listed.expected("at least one key"));
        }
        let flag = |name: &str| node.get(name).map_or(Ok(false), Node::flag);
        Ok(Track::keyed(keys, flag("loop")?, flag("smooth")?))
    }

    pub fn picture(&mut self, node: &Node) -> Result<Arc<Picture>> {
        if let Some(texel) = ParamType::swatch(node.text()?) {
            return self.files.memo(texel, |_| Ok(Picture::swatch(texel)));
        }
        let path = node.path()?;
        let read = self.files.memo(&path, |files| {
            Picture::decode(path.display().to_string(), &files.bytes(&path)?)
                .map_err(|cause| Diagnostic::about(&path, cause))
        });
        read.map_err(|error| error.at(&node.span))
    }

    pub fn texture(&mut self, node: &Node, as_color: bool) -> Result<Texture> {
        if let Some(field) = node.get("field") {
            node.only_keys(&["field"], "a field texture")?;
            return look_up(&self.names.fields, field, "field").map(Texture::Field);
        }
        if node.get("text").is_none() {
            node.only_keys(&["field", "text"], "a texture")?;
            node.text()
                .map_err(|_| node.expected("a path, { field = … } or { text = … }"))?;
            return self.picture(node).map(Texture::Picture);
        }
        let fields = self.fields(node, &TEXT);
        let (lettering, identity) = self.lettering(fields)?;
        let (height, aspect) = (
            self.fixed(fields, "size").x as f32,
            self.fixed(fields, "aspect").x,
        );
        let mut position = self
            .fixed(fields, "position")
            .as_vec4()
            .truncate()
            .truncate();
        if fields.get("position").is_none() {
            position.x = 0.05 + 0.9 * lettering.align;
        }
        let rows = f64::from(self.rows.max(1080)).min(8192.0 / aspect.max(1.0));
        let size = uvec2((rows * aspect).round() as u32, rows as u32);
        let key = (
            identity,
            size,
            [height, position.x, position.y].map(f32::to_bits),
            as_color,
        );
        self.files
            .memo(key, |_| {
                Ok(lettering.picture(size, height, position, as_color))
            })
            .map(Texture::Picture)
    }

    /// A text, and a number that stands for all of it.
    pub fn lettering(&mut self, fields: Fields<'_>) -> Result<(text::Text, u64)> {
        let node = fields.require("text")?;
        if node.text()?.chars().count() > limits::TEXT_CHARACTERS {
            return Err(node.error(format!(
                "the text is past the limit of {} characters",
                limits::TEXT_CHARACTERS
            )));
        }
        let (font, font_identity) = match fields.get("font") {
            None => (text::default_font(), 0),
            Some(named) => {
                let path = named.path()?;
                let read = self.files.memo(&path, |files| {
                    let bytes = files.bytes(&path)?;
                    let identity = crate::files::hash(&bytes);
                    Ok((
                        FontArc::try_from_vec(bytes).map_err(|_| {
                            Diagnostic::about(&path, "this is not a TrueType or OpenType font")
                        })?,
                        identity,
                    ))
                });
                read.map_err(|error: Diagnostic| error.at(&named.span))?
                    .as_ref()
                    .clone()
            }
        };
        let (align, tracking) = (
            self.whole(fields, "align"),
            self.fixed(fields, "tracking").x as f32,
        );
        let text = text::Text {
            text: node.text()?.into(),
            font,
            align: align as f32 / 2.0,
            tracking,
        };
        if let Some(character) = text.missing_character() {
            self.errors.push(
                node.error(format!("the font has no `{character}`"))
                    .hint("name one that has with `font`")
                    .warning(),
            );
        }
        let identity = crate::files::hash(&(&text.text, font_identity, align, tracking.to_bits()));
        Ok((text, identity))
    }
}

fn look_up(
    names: &std::collections::HashMap<String, usize>,
    node: &Node,
    what: &str,
) -> Result<usize> {
    let name = node.text()?;
    let known = || {
        names
            .keys()
            .collect::<std::collections::BTreeSet<&String>>()
    };
    names.get(name).copied().ok_or_else(|| {
        node.error(format!("there is no {what} named `{name}`"))
            .suggest(name, known())
    })
}
