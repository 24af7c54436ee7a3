//! A check in progress: a resumable exchange of requests to Python and their replies.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::exchange::{Interruption, Mailbox, Python};
use crate::ladder;
use crate::own;
use crate::report::{ProgramFinding, ProgramReport};
use crate::set_task::ProgramTask;
use crate::understanding::Corrections;

/// Take each [`request`](Check::request) to Python and bring back its reply, until there is a report. The source itself
/// never comes here: whoever calls Python adds it to the arguments.
pub struct Check {
    mailbox: Rc<Mailbox>,
    work: Pin<Box<dyn Future<Output = ProgramReport>>>,
    report: Option<ProgramReport>,
}

impl Check {
    pub fn of_task(task: ProgramTask) -> Check {
        Check::start(async move |python| {
            let (Ok(finding) | Err(finding)) = ladder::check(&python, task).await;
            finding.into()
        })
    }

    /// A search of her own, with a sample of what it reads.
    pub fn of_own(input: Option<String>, corrections: Corrections) -> Check {
        Check::start(async move |python| own::check(&python, input, &corrections).await)
    }

    fn start(work: impl AsyncFnOnce(Python) -> ProgramReport + 'static) -> Check {
        let mailbox = Rc::new(Mailbox::default());
        let python = Python(mailbox.clone());
        let mut check = Check { mailbox, work: Box::pin(async move { work(python).await }), report: None };
        check.resume();
        check
    }

    /// JSON with the `name` of a function of the runner and its `arguments`. Nothing once the check has ended.
    pub fn request(&self) -> Option<String> {
        self.mailbox.request.borrow().clone()
    }

    /// Takes the JSON that the function returned.
    pub fn reply(&mut self, json: String) {
        if self.mailbox.request.take().is_some() {
            self.mailbox.reply.replace(Some(json));
            self.resume();
        }
    }

    /// Python gave no reply. Whatever was found so far, the check ends with no verdict.
    pub fn interrupt(&mut self, reason: Interruption) {
        self.mailbox.request.take();
        self.report = Some(ProgramFinding::from(reason).into());
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.mailbox.progress.get()
    }

    pub fn report(&self) -> Option<&ProgramReport> {
        self.report.as_ref()
    }

    fn resume(&mut self) {
        if let Poll::Ready(report) = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            self.report = Some(report);
        }
    }
}
