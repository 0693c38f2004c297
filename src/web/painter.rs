//! Puts shapes on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Element, Event, HtmlCanvasElement};

use crate::scene::{Curve, Drawing, Figure, Ink, Paint, Point, Role, Shape, Stroke, Theme};

const CONTEXT_RESTORED: &str = "contextrestored";
/// How many hairlines go in one path. Some browsers slow down on a path that crosses itself very often.
const BATCH: usize = 48;

/// The theme that the style sheet puts in force at `element`.
pub fn theme_at(element: &Element) -> Result<Theme, JsValue> {
    let style = web_sys::window().ok_or("no window")?.get_computed_style(element)?.ok_or("no style")?;
    let value = |name: &str| style.get_property_value(name).map(|value| value.trim().to_owned());
    let colors = Role::ALL.iter().map(|role| value(&format!("--{role}"))).collect::<Result<_, _>>()?;
    Ok(Theme { colors, font: value("font-family")?, is_dark: value("--scheme")? == "dark" })
}

/// A canvas on the page. It keeps the pixels of the first shapes, as far as they stay the same from frame to
/// frame: while a step plays out, only the few marks on top are painted again.
pub struct Surface {
    visible: Layer,
    /// Off the page: the shapes up to the last hairline, which are the slowest, and those with more that stay put.
    edges: Layer,
    still: Layer,
    shown: Drawing,
    theme: Theme,
    /// In CSS pixels, and how many pixels of the device there are to one of those.
    size: Point,
    ratio: f32,
}

impl Surface {
    /// Takes over `canvas`. Nothing shows on it until it is given a size by [`reset`](Self::reset).
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let (edges, still, theme) = (Layer::behind(&canvas)?, Layer::behind(&canvas)?, theme_at(&canvas)?);
        let visible = Layer::new(canvas)?;
        Ok(Self { visible, edges, still, shown: Vec::new(), theme, size: Point::ZERO, ratio: 1.0 })
    }

    /// Starts afresh, in the theme now in force, at a `size` in CSS pixels and a `ratio` of device pixels to
    /// those. The layers are kept: Safari frees a dropped canvas late, and limits the memory of them all.
    pub fn reset(&mut self, size: Point, ratio: f32) -> Result<(), JsValue> {
        for layer in [&mut self.visible, &mut self.edges, &mut self.still] {
            layer.canvas.set_width((size.x * ratio).round() as u32);
            layer.canvas.set_height((size.y * ratio).round() as u32);
            layer.count = 0;
        }
        (self.theme, self.size, self.ratio) = (theme_at(&self.visible.canvas)?, size, ratio);
        self.shown.clear();
        Ok(())
    }

    pub fn size(&self) -> Point {
        self.size
    }

    pub fn show(&mut self, drawing: Drawing) -> Result<(), JsValue> {
        let Self { visible, edges, still, shown, theme, ratio, size } = self;
        if *shown == drawing || (*size * *ratio).round().min_element() == 0.0 {
            return Ok(());
        }
        let unchanged = shown.iter().zip(&drawing).take_while(|(then, now)| then == now).count();
        let edge_count = drawing.iter().rposition(is_hairline).map_or(0, |last| last + 1);
        if unchanged < edges.count || edge_count != edges.count {
            edges.paint(None, &drawing[..edge_count], theme, *ratio)?;
        }
        if unchanged < still.count || still.count < edge_count {
            still.count = 0;
        }
        if still.count == 0 && unchanged > edge_count.midpoint(drawing.len()) {
            still.paint(Some(edges), &drawing[..unchanged], theme, *ratio)?;
        }
        visible.paint(Some(if still.count > 0 { still } else { edges }), &drawing, theme, *ratio)?;
        *shown = drawing;
        Ok(())
    }
}

struct Layer {
    canvas: HtmlCanvasElement,
    context: Context,
    /// How many of a drawing's first shapes it has.
    count: usize,
}

impl Layer {
    fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let context = canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into();
        Ok(Self { canvas, context, count: 0 })
    }

    /// A layer off the page. The page cannot hear that it has lost its pixels, so `visible` passes that on.
    fn behind(visible: &HtmlCanvasElement) -> Result<Self, JsValue> {
        let (hidden, visible) = (visible.clone_node()?, visible.clone());
        let pass_on = move || visible.dispatch_event(&Event::new(CONTEXT_RESTORED)?);
        let pass_on = Closure::<dyn Fn() -> Result<bool, JsValue>>::new(pass_on).into_js_value();
        hidden.add_event_listener_with_callback(CONTEXT_RESTORED, pass_on.unchecked_ref())?;
        Self::new(hidden.unchecked_into())
    }

    /// Paints `shapes`, and copies those that a layer `under` it already has.
    fn paint(
        &mut self,
        under: Option<&Self>,
        shapes: &[Shape],
        theme: &Theme,
        ratio: f32,
    ) -> Result<(), JsValue> {
        let (context, mut rest) = (&self.context, shapes);
        self.count = shapes.len();
        context.clear_rect(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
        if let Some(under) = under.filter(|under| under.count > 0) {
            context.draw_image_with_html_canvas_element(&under.canvas, 0.0, 0.0)?;
            rest = &shapes[under.count..];
        }
        context.save();
        context.scale(ratio.into(), ratio.into())?;
        context.set_text_align("center");
        let mut pen = Pen { context, theme, ratio, last: Settings::default() };
        let mut batches = rest.chunk_by(share_a_path).flat_map(|alike| alike.chunks(BATCH));
        let painted = batches.try_for_each(|batch| pen.draw(batch));
        context.restore();
        painted
    }
}

fn is_hairline(shape: &Shape) -> bool {
    matches!(shape, Shape::Stroke(Figure::Curve(_), _, Stroke { width: 0.0, dash: None }))
}

/// Hairlines of one paint are quicker together. Thick lines are not: their outlines would have to be merged.
fn share_a_path(a: &Shape, b: &Shape) -> bool {
    is_hairline(a) && is_hairline(b) && a.paint() == b.paint()
}

struct Pen<'a> {
    context: &'a Context,
    theme: &'a Theme,
    ratio: f32,
    last: Settings,
}

/// What the context is set to. Changing a setting costs more than most shapes do.
#[derive(Default)]
struct Settings {
    fill: Option<Ink>,
    line: Option<Ink>,
    opacity: Option<f32>,
    width: Option<f32>,
    dash: Option<(f32, f32)>,
    font: Option<(u16, bool)>,
}

/// Stores `value`, and tells whether it differs from what was there.
fn changes<T: Copy + PartialEq>(setting: &mut Option<T>, value: T) -> bool {
    setting.replace(value) != Some(value)
}

impl Pen<'_> {
    /// Draws one shape, or several that [`share_a_path`].
    fn draw(&mut self, batch: &[Shape]) -> Result<(), JsValue> {
        let (Self { context, theme, ratio, last }, shape) = (self, &batch[0]);
        if !theme.shows(shape.paint()) {
            return Ok(());
        }
        // A finer screen has thinner hairlines, which make up for it in strength.
        let Paint { ink, opacity } = shape.paint().faded(if is_hairline(shape) { *ratio } else { 1.0 });
        if changes(&mut last.opacity, opacity) {
            context.set_global_alpha(opacity.min(1.0).into());
        }
        if !matches!(shape, Shape::Stroke(..)) && changes(&mut last.fill, ink) {
            context.set_fill_style_str(&theme.css(ink));
        }
        match *shape {
            Shape::Fill(..) => {
                trace(context, batch)?;
                context.fill();
            }
            Shape::Stroke(_, _, Stroke { width, dash }) => {
                if changes(&mut last.line, ink) {
                    context.set_stroke_style_str(&theme.css(ink));
                }
                if changes(&mut last.width, width) {
                    context.set_line_width(f64::from(width).max(1.0 / f64::from(*ratio)));
                }
                if std::mem::replace(&mut last.dash, dash) != dash {
                    let lengths = |(on, off): (f32, f32)| Array::of2(&on.into(), &off.into());
                    context.set_line_dash(&dash.map_or_else(Array::new, lengths))?;
                }
                trace(context, batch)?;
                context.stroke();
            }
            Shape::Text { ref text, at, size, bold, .. } => {
                if changes(&mut last.font, (size, bold)) {
                    context.set_font(&format!("{} {size}px {}", if bold { 700 } else { 500 }, theme.font));
                }
                context.fill_text(text, at.x.into(), (at.y + Shape::BASELINE * f32::from(size)).into())?;
            }
        }
        Ok(())
    }
}

/// Makes one path of the figures of `shapes`.
fn trace(context: &Context, shapes: &[Shape]) -> Result<(), JsValue> {
    let xy = |point: Point| (f64::from(point.x), f64::from(point.y));
    let arc = |center: Point, radius: f32, turns: [f32; 2]| {
        let [from, to] = turns.map(|turns| (f64::from(turns) - 0.25) * TAU);
        context.arc(center.x.into(), center.y.into(), radius.max(0.0).into(), from, to)
    };
    context.begin_path();
    for shape in shapes {
        let (Shape::Fill(figure, _) | Shape::Stroke(figure, ..)) = shape else { continue };
        match *figure {
            Figure::Polygon(ref points) => {
                points.iter().copied().map(xy).for_each(|(x, y)| context.line_to(x, y));
                context.close_path();
            }
            Figure::Curve(Curve { from, control, to }) => {
                let [from, control, to] = [from, control, to].map(xy);
                context.move_to(from.0, from.1);
                context.quadratic_curve_to(control.0, control.1, to.0, to.1);
            }
            Figure::Circle(center, radius) => arc(center, radius, [0.25, 1.25])?,
            Figure::Arc(center, radius, turns) => arc(center, radius, turns)?,
            Figure::Rectangle(corner, size, rounding) => {
                let ((x, y), (width, height)) = (xy(corner), xy(size));
                if rounding > 0.0 {
                    context.round_rect_with_f64(x, y, width, height, rounding.into())?;
                } else {
                    context.rect(x, y, width, height);
                }
            }
        }
    }
    Ok(())
}
