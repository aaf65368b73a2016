//! SVG files, through resvg: as pictures, and as figures for solids.

mod effort;
mod styles;
mod tracing;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use glam::{UVec2, Vec2, vec2};
use percent_encoding::percent_decode_str;
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::roxmltree::Document;
use resvg::usvg::{self, Group, ImageHrefResolver, Node, Tree, fontdb};

use super::solid::Figure;
use super::text::Font;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{self, Extras, Files};
use crate::limits;
use tracing::Tracing;

#[derive(Debug)]
pub struct Svg {
    tree: Tree,
    /// What it has that cannot be drawn.
    pub left_out: Vec<&'static str>,
}

pub fn is_svg(path: &Path) -> bool {
    files::extension(path) == "svg"
}

impl Svg {
    /// Its texts are set in `fonts`, and in the first of those if it asks for another.
    pub fn load(files: &mut Files, path: &Path, fonts: &[Arc<Font>]) -> Result<Self> {
        let source = files.long_text(path, limits::SVG_BYTES)?;
        let text = styles::with_plain_colors(&source.text);
        let parsing = usvg::roxmltree::ParsingOptions {
            allow_dtd: true,
            ..Default::default()
        };
        let document = Document::parse_with_options(&text, parsing);
        let document = document.map_err(|error| {
            let lines_before = error.pos().row.saturating_sub(1) as usize;
            let lines = source.text.split_inclusive('\n').take(lines_before);
            let start = lines.map(str::len).sum();
            let span = source.span(start..start);
            span.error(format!("this is not an SVG file: {error}"))
        })?;

        check_texts(&document).map_err(|cause| Diagnostic::about(path, cause))?;

        let linked = Mutex::new((files, Ok(())));
        let options = usvg::Options {
            image_href_resolver: ImageHrefResolver {
                resolve_data: ImageHrefResolver::default_data_resolver(),
                resolve_string: Box::new(|address, options| {
                    if address.is_empty() {
                        return None;
                    }
                    let (files, outcome) =
                        &mut *linked.lock().unwrap_or_else(PoisonError::into_inner);
                    let found = linked_image(files, path, address, options);
                    found.map_err(|error| *outcome = Err(error)).ok()
                }),
            },
            fontdb: Arc::new(database(fonts)),
            ..usvg::Options::default()
        };
        let tree = Tree::from_xmltree(&document, &options);
        drop(options);
        let (files, outcome) = linked.into_inner().unwrap_or_else(PoisonError::into_inner);
        outcome?;
        let tree = tree.map_err(|error| Diagnostic::about(path, error.to_string()))?;
        files.reserve(4 * pixels_of_images(tree.root()) + source.text.len() as u64)?;
        Ok(Self {
            tree,
            left_out: styles::left_out_of(&document),
        })
    }

    /// Its width over its height.
    pub fn aspect(&self) -> f32 {
        self.size().x / self.size().y
    }

    fn size(&self) -> Vec2 {
        vec2(self.tree.size().width(), self.tree.size().height())
    }

    pub fn has_text(&self) -> bool {
        self.tree.has_text_nodes()
    }

    /// Whether it can be drawn at this size.
    pub fn check_effort(&self, size: UVec2) -> Result<(), String> {
        Extras::Type.assume();
        let scale = size.y as f32 / self.size().y;
        effort::check(self.tree.root(), scale, size.element_product() as f32)
    }

    /// Over the whole of the pixmap.
    pub fn paint(&self, pixmap: &mut PixmapMut<'_>) {
        let scale = vec2(pixmap.width() as f32, pixmap.height() as f32) / self.size();
        resvg::render(&self.tree, Transform::from_scale(scale.x, scale.y), pixmap);
    }

    /// One for each path, with the page centred and 1 tall. Then what of the file they leave out.
    pub fn figures(&self) -> (Vec<Figure>, Vec<&'static str>) {
        Extras::Type.assume();
        let size = self.size();
        let placement = Transform::from_translate(-size.x / 2.0, -size.y / 2.0);
        let mut tracing = Tracing::default();
        tracing.add_group(
            self.tree.root(),
            placement.post_scale(1.0 / size.y, 1.0 / size.y),
        );
        tracing.left_out.sort_unstable();
        tracing.left_out.dedup();
        (tracing.figures, tracing.left_out)
    }
}

/// Shaping takes time by the square of a text's length.
fn check_texts(document: &Document<'_>) -> Result<(), String> {
    for text in document.descendants().filter(|it| it.has_tag_name("text")) {
        let runs = text.descendants().filter(|it| it.is_text());
        let words = runs.filter_map(|run| run.text()).map(str::trim);
        if words.flat_map(str::chars).count() > limits::TEXT_CHARACTERS {
            let most = limits::TEXT_CHARACTERS;
            return Err(format!(
                "one of its texts is past the limit of {most} characters"
            ));
        }
    }
    Ok(())
}

fn database(fonts: &[Arc<Font>]) -> fontdb::Database {
    let mut database = fontdb::Database::new();
    for font in fonts {
        database.load_font_source(fontdb::Source::Binary(font.bytes.clone()));
    }
    // What usvg looks for after all the families that a text names.
    if let Some(first) = fonts.first() {
        database.set_serif_family(&first.family);
    }
    database
}

fn linked_image(
    files: &mut Files,
    holder: &Path,
    address: &str,
    options: &usvg::Options<'_>,
) -> Result<usvg::ImageKind> {
    if address.contains("://") {
        let cause = format!("it links to `{address}`, and Segue downloads nothing");
        return Err(
            Diagnostic::about(holder, cause).hint("embed the image, or put it beside the file")
        );
    }
    let path = files.beside(holder, &percent_decode_str(address).decode_utf8_lossy());
    let bytes = Arc::new(files.bytes(&path)?);
    // With this type, the format is told from the bytes.
    let image = (options.image_href_resolver.resolve_data)("text/plain", bytes, options);
    image.ok_or_else(|| Diagnostic::about(&path, "an SVG can show PNG, JPEG, GIF, WebP and SVG"))
}

fn pixels_of_images(group: &Group) -> u64 {
    let mut pixels: u64 = 0;
    for node in group.children() {
        let own = match node {
            Node::Image(image) => (image.size().width() * image.size().height()) as u64,
            Node::Group(inner) => pixels_of_images(inner),
            _ => 0,
        };
        pixels += own.min(limits::SHOW_BYTES);
        node.subroots(|root| pixels += pixels_of_images(root));
    }
    pixels.min(limits::SHOW_BYTES)
}
