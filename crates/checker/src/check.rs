//! A check in progress: a resumable exchange of requests to Python and their replies.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::conventions::Conventions;
use super::exchange::{Interrupted, Interruption, Mailbox, Python};
use super::ladder::{self, ProgramTask};
use super::own;
use super::report::ProgramReport;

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

    /// A search of her own. What is not given is found by probing.
    pub fn of_own(function: Option<String>, conventions: Option<Conventions>) -> Check {
        Check::start(async move |python| own::check(&python, function, conventions).await)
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
        self.deliver(Ok(json));
    }

    /// Python gave no reply. `call` is the last number that it reported as its progress.
    pub fn interrupt(&mut self, reason: Interruption, call: usize) {
        self.deliver(Err(Interrupted { reason, call }));
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.mailbox.progress.get()
    }

    pub fn report(&self) -> Option<&ProgramReport> {
        self.report.as_ref()
    }

    fn deliver(&mut self, reply: Result<String, Interrupted>) {
        if self.mailbox.request.take().is_some() {
            self.mailbox.reply.replace(Some(reply));
            self.resume();
        }
    }

    fn resume(&mut self) {
        if let Poll::Ready(report) = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            self.report = Some(report);
        }
    }
}
