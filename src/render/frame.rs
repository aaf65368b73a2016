//! The order of a frame.

use std::sync::Arc;

use super::geometry::{self, Purpose, View};
use super::moment::Moment;
use super::values::{FieldMap, Values};
use super::{Renderer, Request, Visit, effects, inspect, lights, prepare, shadows, transition};
use crate::asset::model::AlphaMode;
use crate::diagnostic::Result;
use crate::director::Shot;
use crate::gpu::{Attachment, DEPTH, Recorder, Target};
use crate::show::Stage;

const GBUFFER: [wgpu::TextureFormat; 2] = [
    wgpu::TextureFormat::Rgba32Uint,
    wgpu::TextureFormat::Rg32Uint,
];

/// One scene, finished.
pub struct Drawn<'a> {
    pub picture: Arc<Target>,
    /// As much of it as the scene has: none, the main texture, or the extras too.
    pub gbuffer: Vec<Arc<Target>>,
    pub moment: Moment<'a>,
    pub fields: Vec<FieldMap>,
}

pub fn draw(renderer: &mut Renderer, request: &Request<'_>) -> Result<Arc<Target>> {
    let Request {
        show, plan, effort, ..
    } = *request;
    // At either end a transition shows exactly one side, so the other is not drawn.
    let (first, crossing) = match plan
        .crossing
        .filter(|crossing| crossing.progress > 0.0 && request.channel.is_none())
    {
        Some(crossing) if crossing.progress >= 1.0 => (crossing.to, None),
        crossing => (plan.from, crossing),
    };
    let alive: Vec<Shot> = [
        Some(plan.from),
        plan.crossing.map(|crossing| crossing.to),
        plan.upcoming,
    ]
    .into_iter()
    .flatten()
    .collect();
    renderer
        .visits
        .retain(|visit| alive.iter().any(|shot| visit.is_of(request, *shot)));
    let Renderer {
        recorder,
        visits,
        behind,
        ..
    } = renderer;
    *behind = false;
    for shot in [Some(first), crossing.map(|crossing| crossing.to)]
        .into_iter()
        .flatten()
    {
        let staging = &show.cues[shot.cue].staging;
        *behind |= !visit(visits, request, shot).simulation.advance(
            recorder,
            request,
            staging,
            shot.clock,
            effort.visible,
        )?;
    }
    if let Some(shot) = plan.upcoming.filter(|_| effort.ahead > 0) {
        let untouched = Request {
            hand: Default::default(),
            ..*request
        };
        visit(visits, request, shot).simulation.advance(
            recorder,
            &untouched,
            &show.cues[shot.cue].staging,
            shot.clock,
            Some(effort.ahead),
        )?;
    }

    let from = scene(recorder, request, first, visit(visits, request, first))?;
    if let Some(channel) = request.channel {
        return inspect::show(recorder, &show.tools, channel, &from);
    }
    let mut picture = from.picture.clone();
    if let Some(crossing) = crossing {
        let to = scene(
            recorder,
            request,
            crossing.to,
            visit(visits, request, crossing.to),
        )?;
        let stack = show.cues[first.cue]
            .transition
            .as_ref()
            .filter(|_| crossing.scripted)
            .unwrap_or(&show.tools.cross_fade);
        picture = transition::blend(recorder, &show.tools, stack, &crossing, [&from, &to])?;
    }

    let moment = Moment {
        time: plan.clock.time,
        ..from.moment.clone()
    };
    let (scope, values) = (
        moment.scope(recorder),
        Values {
            clock: plan.clock,
            ..Values::new(&moment, &[])
        },
    );
    let shows = |stage: &&Stage| {
        recorder.rehearsing
            || stage
                .stack
                .entries
                .iter()
                .any(|entry| values.sample(&entry.opacity).x != 0.0)
    };
    let overlays: Vec<&Stage> = show
        .overlays
        .iter()
        .filter(|_| request.overlays)
        .filter(shows)
        .collect();
    picture = effects::apply(recorder, &show.tools, &overlays, values, &scope, picture)?;
    let menu: Vec<&Stage> = (request.menu > 0.0)
        .then_some(&show.tools.menu)
        .into_iter()
        .collect();
    effects::apply(
        recorder,
        &show.tools,
        &menu,
        values.at(request.menu),
        &scope,
        picture,
    )
}

impl Visit {
    fn is_of(&self, request: &Request<'_>, shot: Shot) -> bool {
        self.id.0 == shot.visit && self.id.1 == request.show.scene(shot.cue).path
    }
}

pub(super) fn visit<'a>(
    visits: &'a mut Vec<Visit>,
    request: &Request<'_>,
    shot: Shot,
) -> &'a mut Visit {
    let index = visits
        .iter()
        .position(|visit| visit.is_of(request, shot))
        .unwrap_or_else(|| {
            visits.push(Visit {
                id: (shot.visit, request.show.scene(shot.cue).path.clone()),
                simulation: Default::default(),
                shadows: Default::default(),
            });
            visits.len() - 1
        });
    &mut visits[index]
}

fn scene<'a>(
    recorder: &mut Recorder,
    request: &Request<'a>,
    shot: Shot,
    visit: &mut Visit,
) -> Result<Drawn<'a>> {
    let (staging, tools, size) = (
        &*request.show.cues[shot.cue].staging,
        &request.show.tools,
        request.size,
    );
    let mut moment = Moment::new(&staging.scene, shot.clock, size, request.hand.orbit);
    moment.pointer = request.hand.apply(moment.pointer);
    let fields = visit.simulation.maps(&moment);
    let (values, view) = (
        Values::new(&moment, &fields),
        View::of(moment.camera, moment.size),
    );
    let things = prepare::prepare(recorder, staging, values, &visit.simulation)?;
    let those = |wanted: fn(AlphaMode) -> bool| -> Vec<_> {
        things
            .iter()
            .filter(|thing| wanted(thing.draw.alpha_mode))
            .collect()
    };

    let (mut scope, suns) = (
        moment.scope(recorder),
        if staging.shadows {
            shadows::suns(&moment)
        } else {
            Vec::new()
        },
    );
    lights::bind(recorder, tools, &moment, &suns, &mut scope)?;
    if let Some(atlas) = visit.shadows.draw(recorder, &suns, &things, &scope)? {
        scope.set("shadow_atlas", atlas.view());
    }

    let gbuffer: Vec<Arc<Target>> = GBUFFER
        [..usize::from(staging.gbuffer) + usize::from(staging.extras)]
        .iter()
        .map(|format| recorder.target(size, *format, 1))
        .collect();
    let picture = effects::target(
        recorder,
        &staging.stages[0],
        size,
        staging.stages.get(1).is_some_and(Stage::blurs),
    );
    let depth = recorder.target(size, DEPTH, 1);
    let lit = Attachment {
        colors: vec![picture.view()],
        depth: Some(depth.view()),
        ..Attachment::default()
    };
    let channels: Vec<&wgpu::TextureView> = gbuffer.iter().map(|target| target.view()).collect();
    if staging.gbuffer {
        let solid = Attachment {
            colors: channels.clone(),
            clear_colors: true,
            clear_depth: true,
            ..lit.clone()
        };
        geometry::draw(
            recorder,
            Purpose::Solid,
            &view,
            &solid,
            those(AlphaMode::is_solid),
            &scope,
            Vec::new(),
        )?;
        ["gbuffer", "extras"]
            .into_iter()
            .zip(&channels)
            .for_each(|(name, view)| scope.set(name, *view));
        let lighting = effects::light(recorder, &staging.stages[0], values, &scope, &lit, true)?;
        recorder.pass(&staging.stages[0].stack.program.label, &lit, &lighting)?;
    } else {
        // With no G-buffer, solid things are shaded straight into the picture.
        let sky = effects::light(recorder, &staging.stages[0], values, &scope, &lit, false)?;
        geometry::draw(
            recorder,
            Purpose::Solid,
            &view,
            &Attachment {
                clear_depth: true,
                ..lit.clone()
            },
            those(AlphaMode::is_solid),
            &scope,
            sky,
        )?;
    }

    let clear = those(|mode| mode == AlphaMode::Transmit);
    if !clear.is_empty() {
        let behind = [&picture, &gbuffer[0]].map(|target| recorder.copy(target, 1));
        let scope = scope
            .inner()
            .with("behind_color", behind[0].view())
            .with("behind_gbuffer", behind[1].view());
        geometry::draw(
            recorder,
            Purpose::Transmit,
            &view,
            &Attachment {
                colors: [&lit.colors[..], &channels].concat(),
                ..lit.clone()
            },
            clear,
            &scope,
            Vec::new(),
        )?;
    }
    let translucent = those(|mode| matches!(mode, AlphaMode::Blend | AlphaMode::Add));
    if !translucent.is_empty() {
        geometry::draw(
            recorder,
            Purpose::Translucent,
            &view,
            &lit,
            translucent,
            &scope,
            Vec::new(),
        )?;
    }

    let picture = effects::apply(
        recorder,
        tools,
        &staging.stages[1..].iter().collect::<Vec<&Stage>>(),
        values,
        &scope,
        picture,
    )?;
    Ok(Drawn {
        picture,
        gbuffer,
        moment,
        fields,
    })
}
