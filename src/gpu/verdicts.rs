//! Whether a device has refused something. Only a browser makes one wait to hear that.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub(super) trait Verdict: Future<Output = Option<wgpu::Error>> + wgpu::WasmNotSend {}

impl<F: Future<Output = Option<wgpu::Error>> + wgpu::WasmNotSend> Verdict for F {}

/// Those that have not come yet, oldest first.
#[derive(Default)]
pub struct Verdicts(VecDeque<Pin<Box<dyn Verdict>>>);

fn ask(verdict: &mut Pin<Box<dyn Verdict>>) -> Poll<Option<wgpu::Error>> {
    let context = &mut Context::from_waker(Waker::noop());
    verdict.as_mut().poll(context)
}

impl Verdicts {
    /// The error, if it is known already.
    pub(super) fn take_or_await(&mut self, verdict: impl Verdict + 'static) -> Option<wgpu::Error> {
        let mut verdict: Pin<Box<dyn Verdict>> = Box::pin(verdict);
        match ask(&mut verdict) {
            Poll::Ready(error) => error,
            Poll::Pending => {
                self.0.push_back(verdict);
                None
            }
        }
    }

    /// Fails with the first refusal.
    pub fn poll(&mut self) -> Poll<Result<(), wgpu::Error>> {
        while let Some(verdict) = self.0.front_mut() {
            let error = std::task::ready!(ask(verdict));
            self.0.pop_front();
            if let Some(error) = error {
                return Poll::Ready(Err(error));
            }
        }
        Poll::Ready(Ok(()))
    }
}
