//! How a job that takes time says where it stands.

/// Marks a submission. A desktop can wait for it; a browser polls the job again in its next frame.
#[derive(Clone, Debug)]
pub struct Fence(pub wgpu::SubmissionIndex);

#[must_use]
pub enum Progress<T> {
    Done(T),
    /// The job is to be polled again once the GPU has passed this fence.
    Waiting(Fence),
}

impl<T> Progress<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Progress<U> {
        match self {
            Self::Waiting(fence) => Progress::Waiting(fence),
            Self::Done(value) => Progress::Done(change(value)),
        }
    }
}
