//! The check of a program, which the page carries to Python and back.

use astar_checker::{Check, Corrections, Interruption, MapTest, OwnCall, ProgramReport, ProgramTask};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CheckHandle(Check);

#[wasm_bindgen]
impl CheckHandle {
    #[wasm_bindgen(js_name = ofTask)]
    pub fn of_task(task: Ts<ProgramTask>) -> Result<CheckHandle, JsError> {
        Ok(CheckHandle(Check::of_task(task.to_rust()?)))
    }

    /// A search of her own, with a sample of what it reads.
    #[wasm_bindgen(js_name = ofOwn)]
    pub fn of_own(input: Option<String>, corrections: Ts<Corrections>) -> Result<CheckHandle, JsError> {
        Ok(CheckHandle(Check::of_own(input, corrections.to_rust()?)))
    }

    /// JSON with the `name` of a function of the runner and its `arguments`. Nothing once the check has ended.
    pub fn request(&self) -> Option<String> {
        self.0.request()
    }

    pub fn reply(&mut self, json: String) {
        self.0.reply(json);
    }

    /// Python gave no reply.
    pub fn interrupt(&mut self, reason: Ts<Interruption>) -> Result<(), JsError> {
        self.0.interrupt(reason.to_rust()?);
        Ok(())
    }

    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn report(&self) -> Result<Option<Ts<ProgramReport>>, JsError> {
        Ok(self.0.report().map(|value| value.into_ts()).transpose()?)
    }
}

/// Nothing if the map cannot be put to her search.
#[wasm_bindgen(js_name = ownCall)]
pub fn own_call(form: &str, map: Ts<MapTest>) -> Result<Option<Ts<OwnCall>>, JsError> {
    Ok(OwnCall::new(form, &map.to_rust()?).as_ref().map(|value| value.into_ts()).transpose()?)
}
