//! Finds what is clicked and what the cursor is over. A frame only asks, and the answer comes
//! later, so nothing waits for it.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;

use super::playback::Player;
use crate::diagnostic::Result;
use crate::director::Shot;
use crate::gpu::Progress;
use crate::render::{Pick, Renderer, Request};
use crate::show::{Pointing, Show};

/// Seconds between looks under a cursor at rest, as the scene may move beneath it.
const HOVER_INTERVAL: f64 = 0.1;
/// Of more clicks than this between two frames, the latest count.
const MOST_WAITING: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    /// In the output.
    pub uv: Vec2,
    /// It was short, and of one finger alone. Any other follows a link, but does not advance.
    pub is_tap: bool,
}

#[derive(Clone, Copy)]
enum Question {
    Click(Click),
    Hover(Vec2),
    /// For an author, who may pick any object.
    Select(Vec2),
}

struct Asked {
    question: Question,
    show: Arc<Show>,
    shot: Shot,
    pick: Pick,
}

/// The last look under the cursor.
#[derive(Clone, Copy)]
struct Hover {
    uv: Vec2,
    cue: usize,
    clock: f64,
}

#[derive(Default)]
pub struct Picks {
    /// `None` while it is not over the show.
    pub cursor: Option<Vec2>,
    /// The cursor, or else the first finger while that is down.
    pointed_at: Option<Vec2>,
    /// What was last found there.
    found: Pointing,
    /// A click would follow a link.
    pub is_over_link: bool,
    /// The answer to `select`: an object's label, or `None` for the background.
    pub selected: Option<Option<String>>,
    waiting: VecDeque<Question>,
    asked: VecDeque<Asked>,
    hover: Option<Hover>,
}

impl Picks {
    pub fn click(&mut self, player: &mut Player, click: Click) {
        let cue = player.plan().main_shot().cue;
        if !player.show.object_links(cue).is_empty() {
            self.wait_with(Question::Click(click));
        } else {
            follow(player, click, None);
        }
    }

    pub fn select(&mut self, uv: Vec2) {
        self.wait_with(Question::Select(uv));
    }

    fn wait_with(&mut self, question: Question) {
        if self.waiting.len() >= MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(question);
    }

    pub fn is_busy(&self) -> bool {
        let now = self.cursor.or(self.pointed_at);
        let has_moved = self.hover.is_some_and(|last| Some(last.uv) != now);
        has_moved || !self.waiting.is_empty() || !self.asked.is_empty()
    }

    /// What was asked of a device that has gone is asked again.
    pub fn ask_again(&mut self) {
        for asked in std::mem::take(&mut self.asked).into_iter().rev() {
            self.waiting.push_front(asked.question);
        }
    }

    /// Records the questions so far, for the picture of `request`, which shows `show`.
    pub fn ask(
        &mut self,
        renderer: &mut Renderer,
        show: &Arc<Show>,
        request: &Request<'_>,
    ) -> Result<()> {
        let shot = request.plan.main_shot();
        let staging = &show.loaded(shot.cue)?.staging;
        let answering = show.answering(shot.cue);
        let finger = request.visitor.fingers[0].filter(|finger| finger.down);
        self.pointed_at = self.cursor.or(finger.map(|finger| finger.uv));
        match self.pointed_at {
            Some(uv) if answering.is_some() => self.look_under_cursor(uv, request),
            _ => {
                self.found = Pointing::AtNothing;
                self.is_over_link = false;
                self.hover = None;
            }
        }
        while let Some(question) = self.waiting.pop_front() {
            let pick = match question {
                Question::Select(uv) => renderer.pick(request, uv, |_| true),
                Question::Click(Click { uv, .. }) | Question::Hover(uv) => {
                    renderer.pick(request, uv, |draw| {
                        let answering = answering.as_ref();
                        answering.is_some_and(|it| staging.meets_pointer(draw, it))
                    })
                }
            };
            self.asked.push_back(Asked {
                question,
                show: show.clone(),
                shot,
                pick: pick?,
            });
        }
        Ok(())
    }

    fn look_under_cursor(&mut self, uv: Vec2, request: &Request<'_>) {
        let shot = request.plan.main_shot();
        let is_current = self.hover.is_some_and(|last| {
            last.uv == uv
                && last.cue == shot.cue
                && (shot.clock - last.clock).abs() < HOVER_INTERVAL
        });
        if !is_current && self.asked.is_empty() {
            self.hover = Some(Hover {
                uv,
                cue: shot.cue,
                clock: shot.clock,
            });
            self.wait_with(Question::Hover(uv));
        }
    }

    /// Acts on the answers that have come, in order.
    pub fn poll(&mut self, player: &mut Player) -> Result<()> {
        while let Some(asked) = self.asked.pop_front() {
            let Progress::Done(draw) = asked.pick.poll()? else {
                self.asked.push_front(asked);
                break;
            };
            if Arc::ptr_eq(&asked.show, &player.show) {
                self.answer(player, &asked, draw)?;
            } else {
                self.wait_with(asked.question);
            }
        }
        let has_left = self.pointed_at.is_none() || player.is_deserted();
        let is_alone = has_left && player.touch.visitor().weight <= 0.5;
        let pointing = if is_alone {
            Pointing::Scripted
        } else {
            self.found
        };
        if pointing != player.controls.live.pointing {
            player.controls.live_mut().pointing = pointing;
        }
        Ok(())
    }

    fn answer(&mut self, player: &mut Player, asked: &Asked, draw: Option<usize>) -> Result<()> {
        let show = &asked.show;
        let Shot { cue, visit, .. } = asked.shot;
        let staging = &show.loaded(cue)?.staging;
        let found = draw.map(|draw| staging.draws[draw].anchor());
        let link = found.and_then(|anchor| show.link_at(cue, anchor));
        match asked.question {
            Question::Click(click) => follow(player, click, link),
            Question::Hover(_) => {
                self.is_over_link = link.is_some_and(|link| show.link_acts(link, cue));
                self.found =
                    found.map_or(Pointing::AtNothing, |anchor| Pointing::At { visit, anchor });
            }
            Question::Select(_) => {
                let objects = &staging.scene.objects;
                self.selected = Some(found.map(|it| objects[it.object].label.clone()));
            }
        }
        Ok(())
    }
}

fn follow(player: &mut Player, click: Click, link: Option<usize>) {
    match link {
        Some(link) => player.follow(link),
        None if click.is_tap && player.may_click() => player.click_on(),
        None => {}
    }
}
