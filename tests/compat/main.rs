//! Today's code opens all that release 1 wrote, and must read it as release 1 did.
//!
//! Nothing in `release-1/` is ever changed. When a test here fails, it is the code that must be mended.

mod fixtures;
mod layout;
mod playback;
mod profiles;
mod reading;
mod rooms;
mod rules;
mod table;
mod tracer;
