//! Puts shapes on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Element, Event, HtmlCanvasElement};

use crate::scene::{Drawing, Figure, Ink, Paint, Point, Role, Shape, Stroke, Theme};

const CONTEXT_RESTORED: &str = "contextrestored";
/// How many hairlines go in one path. Some browsers slow down on a path that crosses itself very often.
const BATCH: usize = 48;

/// The theme that the style sheet puts in force at `element`.
pub fn theme_at(element: &Element) -> Result<Theme, JsValue> {
    let style = web_sys::window().ok_or("no window")?.get_computed_style(element)?.ok_or("no style")?;
    let colors = Role::ALL.iter().map(|role| style.get_property_value(&format!("--{role}")));
    Ok(Theme {
        colors: colors.collect::<Result<_, _>>()?,
        font: style.get_property_value("font-family")?,
        is_dark: style.get_property_value("--scheme")?.trim() == "dark",
    })
}

/// A canvas on the page. It keeps the pixels of the backdrop, and of the shapes that stay put from frame to
/// frame: while a step plays out, only the few marks on top are painted again.
pub struct Surface {
    visible: Layer,
    backdrop: Layer,
    /// The backdrop with the first `still_count` shapes of the foreground, if that is not 0.
    still: Layer,
    still_count: usize,
    theme: Theme,
    /// In CSS pixels.
    size: Point,
    shown: Option<Drawing>,
}

impl Surface {
    /// Takes over `canvas`. Nothing shows on it until it is given a size by [`reset`](Self::reset).
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        Ok(Self {
            backdrop: Layer::behind(&canvas)?,
            still: Layer::behind(&canvas)?,
            still_count: 0,
            theme: theme_at(&canvas)?,
            size: Point::new(0.0, 0.0),
            shown: None,
            visible: Layer::new(canvas)?,
        })
    }

    /// Starts afresh, in the theme now in force, at a `size` in CSS pixels and a `ratio` of device pixels to
    /// those. The layers are kept: Safari frees a dropped canvas late, and limits the memory of them all.
    pub fn reset(&mut self, size: Point, ratio: f32) -> Result<(), JsValue> {
        self.theme = theme_at(&self.visible.canvas)?;
        for layer in [&mut self.visible, &mut self.backdrop, &mut self.still] {
            layer.resize(size, ratio);
        }
        self.size = size;
        self.still_count = 0;
        self.shown = None;
        Ok(())
    }

    pub fn size(&self) -> Point {
        self.size
    }

    pub fn show(&mut self, drawing: Drawing) -> Result<(), JsValue> {
        if self.shown.as_ref() == Some(&drawing) || self.visible.is_empty() {
            return Ok(());
        }
        let (shapes, theme) = (&drawing.foreground, &self.theme);
        let unchanged = match self.shown.as_ref().filter(|shown| shown.backdrop == drawing.backdrop) {
            Some(shown) => shown.foreground.iter().zip(shapes).take_while(|(then, now)| then == now).count(),
            None => {
                self.backdrop.paint(None, &drawing.backdrop, theme)?;
                0
            }
        };
        if unchanged < self.still_count {
            self.still_count = 0;
        }
        if self.still_count == 0 && unchanged > shapes.len() / 2 {
            self.still.paint(Some(&self.backdrop), &shapes[..unchanged], theme)?;
            self.still_count = unchanged;
        }
        let under = if self.still_count > 0 { &self.still } else { &self.backdrop };
        self.visible.paint(Some(under), &shapes[self.still_count..], theme)?;
        self.shown = Some(drawing);
        Ok(())
    }
}

struct Layer {
    canvas: HtmlCanvasElement,
    context: Context,
    ratio: f64,
}

impl Layer {
    fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let context = canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into();
        Ok(Self { canvas, context, ratio: 1.0 })
    }

    /// A layer off the page. The page cannot hear that it has lost its pixels, so `visible` passes that on.
    fn behind(visible: &HtmlCanvasElement) -> Result<Self, JsValue> {
        let layer = Self::new(visible.clone_node()?.unchecked_into())?;
        let visible = visible.clone();
        let pass_on = Closure::<dyn Fn() -> Result<bool, JsValue>>::new(move || {
            visible.dispatch_event(&Event::new(CONTEXT_RESTORED)?)
        });
        layer
            .canvas
            .add_event_listener_with_callback(CONTEXT_RESTORED, pass_on.into_js_value().unchecked_ref())?;
        Ok(layer)
    }

    fn resize(&mut self, size: Point, ratio: f32) {
        self.canvas.set_width((size.x * ratio).round() as u32);
        self.canvas.set_height((size.y * ratio).round() as u32);
        self.ratio = ratio.into();
    }

    fn is_empty(&self) -> bool {
        self.canvas.width() == 0 || self.canvas.height() == 0
    }

    fn paint(&self, under: Option<&Self>, shapes: &[Shape], theme: &Theme) -> Result<(), JsValue> {
        let context = &self.context;
        context.clear_rect(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
        if let Some(under) = under {
            context.draw_image_with_html_canvas_element(&under.canvas, 0.0, 0.0)?;
        }
        context.save();
        context.scale(self.ratio, self.ratio)?;
        context.set_text_align("center");
        let mut pen = Pen {
            context,
            theme,
            ratio: self.ratio,
            fill: None,
            line: None,
            opacity: None,
            stroke: None,
            font: None,
        };
        let mut batches = shapes.chunk_by(share_a_path).flat_map(|alike| alike.chunks(BATCH));
        let painted = batches.try_for_each(|batch| pen.draw(batch));
        context.restore();
        painted
    }
}

fn is_hairline(shape: &Shape) -> bool {
    matches!(shape, Shape::Stroke(Figure::Curve { .. }, _, Stroke { width: 0.0, dash: None }))
}

/// Hairlines of one paint are quicker together. Thick lines are not: their outlines would have to be merged.
fn share_a_path(a: &Shape, b: &Shape) -> bool {
    is_hairline(a) && is_hairline(b) && a.paint() == b.paint()
}

/// Remembers the context's settings, because changing one costs more than most shapes do.
struct Pen<'a> {
    context: &'a Context,
    theme: &'a Theme,
    ratio: f64,
    fill: Option<Ink>,
    line: Option<Ink>,
    opacity: Option<f32>,
    stroke: Option<Stroke>,
    font: Option<(u16, bool)>,
}

/// Stores `value`, and tells whether it differs from what was there.
fn changes<T: Copy + PartialEq>(setting: &mut Option<T>, value: T) -> bool {
    setting.replace(value) != Some(value)
}

impl Pen<'_> {
    /// Draws one shape, or several that [`share_a_path`].
    fn draw(&mut self, batch: &[Shape]) -> Result<(), JsValue> {
        let Some(shape) = batch.first().filter(|shape| self.theme.shows(shape.paint())) else {
            return Ok(());
        };
        // A finer screen has thinner hairlines, which make up for it in strength.
        let Paint { ink, opacity } =
            shape.paint().faded(if is_hairline(shape) { self.ratio as f32 } else { 1.0 });
        if changes(&mut self.opacity, opacity) {
            self.context.set_global_alpha(opacity.min(1.0).into());
        }
        match shape {
            Shape::Fill(figure, _) => {
                self.set_fill(ink);
                self.context.begin_path();
                self.trace(figure)?;
                self.context.fill();
            }
            Shape::Stroke(_, _, stroke) => {
                self.set_line(ink, *stroke)?;
                self.context.begin_path();
                for shape in batch {
                    if let Shape::Stroke(figure, ..) = shape {
                        self.trace(figure)?;
                    }
                }
                self.context.stroke();
            }
            &Shape::Text { ref text, at, size, bold, .. } => {
                self.set_fill(ink);
                if changes(&mut self.font, (size, bold)) {
                    let weight = if bold { 700 } else { 500 };
                    self.context.set_font(&format!("{weight} {size}px {}", self.theme.font));
                }
                let baseline = at.y + Shape::BASELINE * f32::from(size);
                self.context.fill_text(text, at.x.into(), baseline.into())?;
            }
        }
        Ok(())
    }

    fn set_fill(&mut self, ink: Ink) {
        if changes(&mut self.fill, ink) {
            self.context.set_fill_style_str(&self.theme.css(ink));
        }
    }

    fn set_line(&mut self, ink: Ink, stroke: Stroke) -> Result<(), JsValue> {
        if changes(&mut self.line, ink) {
            self.context.set_stroke_style_str(&self.theme.css(ink));
        }
        let before = self.stroke.replace(stroke);
        if before.is_none_or(|before| before.width != stroke.width) {
            self.context.set_line_width(f64::from(stroke.width).max(1.0 / self.ratio));
        }
        if before.and_then(|before| before.dash) != stroke.dash {
            let lengths =
                stroke.dash.map_or_else(Array::new, |(on, off)| Array::of2(&on.into(), &off.into()));
            self.context.set_line_dash(&lengths)?;
        }
        Ok(())
    }

    fn trace(&self, figure: &Figure) -> Result<(), JsValue> {
        let context = self.context;
        let xy = |point: Point| (f64::from(point.x), f64::from(point.y));
        let arc = |center: Point, radius: f32, from: f32, to: f32| {
            let angle = |turns: f32| (f64::from(turns) - 0.25) * TAU;
            context.arc(center.x.into(), center.y.into(), radius.max(0.0).into(), angle(from), angle(to))
        };
        match *figure {
            Figure::Polygon(ref points) => {
                points.iter().copied().map(xy).for_each(|(x, y)| context.line_to(x, y));
                context.close_path();
            }
            Figure::Curve { from, control, to } => {
                let [from, control, to] = [from, control, to].map(xy);
                context.move_to(from.0, from.1);
                context.quadratic_curve_to(control.0, control.1, to.0, to.1);
            }
            Figure::Circle { center, radius } => arc(center, radius, 0.25, 1.25)?,
            Figure::Arc { center, radius, from, to } => arc(center, radius, from, to)?,
            Figure::Rectangle { corner, size, rounding } => {
                let ((x, y), (width, height)) = (xy(corner), xy(size));
                if rounding > 0.0 {
                    context.round_rect_with_f64(x, y, width, height, rounding.into())?;
                } else {
                    context.rect(x, y, width, height);
                }
            }
        }
        Ok(())
    }
}
