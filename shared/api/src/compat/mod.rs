//! What is as it is only because clients of the two original services expect it: their shapes and
//! their sentences. `docs/compatibility.md` lists where gamemaster differs from them.

pub(crate) mod lightsout;
pub(crate) mod mastermind;
