//! The system's own dialogs. On Linux they come from the desktop's portal, or else from zenity.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use iced::{Task, window};
use parlor_assets::t;
use parlor_engine::record::Format;
use rfd::{AsyncFileDialog, FileHandle, MessageDialog, MessageLevel};

/// rfd reports a dialog that could not be shown as a cancelled one. Nobody cancels this quickly.
const TOO_SOON_FOR_A_PERSON: Duration = Duration::from_millis(400);
/// Those that are read but never written.
const OTHER_EXTENSIONS: [&str; 2] = ["rec", "sav"];

#[derive(Debug, Clone)]
pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
    /// This desktop has no file dialogs.
    NoDialog,
}

pub(crate) fn open_record() -> Task<Choice> {
    let extensions = [&Format::ALL.map(Format::extension)[..], &OTHER_EXTENSIONS].concat();
    let mut dialog = AsyncFileDialog::new().set_title(t!("dialog-open"));
    // macOS has no menu of filters: it would allow only these, and a record can have any name.
    if !cfg!(target_os = "macos") {
        dialog =
            dialog.add_filter(t!("dialog-records"), &extensions).add_filter(t!("dialog-all-files"), &["*"]);
    }
    ask(dialog, AsyncFileDialog::pick_file)
}

pub(crate) fn save_record(stem: &str, format: Format) -> Task<Choice> {
    save(t!("dialog-save"), stem, t!("dialog-records"), format.extension())
}

pub(crate) fn save_spreadsheet(stem: &str) -> Task<Choice> {
    save(t!("history-export"), stem, t!("dialog-spreadsheets"), "csv")
}

fn save(title: String, stem: &str, kind: String, extension: &str) -> Task<Choice> {
    let dialog = AsyncFileDialog::new()
        .set_title(title)
        .set_file_name(format!("{stem}.{extension}"))
        .add_filter(kind, &[extension]);
    ask(dialog, AsyncFileDialog::save_file)
}

/// The window goes on drawing, and the node playing, while the dialog is open.
fn ask<Answer>(dialog: AsyncFileDialog, show: fn(AsyncFileDialog) -> Answer) -> Task<Choice>
where
    Answer: Future<Output = Option<FileHandle>> + Send + 'static,
{
    let shown = window::oldest().and_then(move |id| {
        let dialog = dialog.clone();
        window::run(id, move |window| (Instant::now(), show(dialog.set_parent(window))))
    });
    shown.then(|(since, answer)| {
        Task::perform(answer, move |file| match file {
            Some(file) => Choice::File(file.into()),
            None if since.elapsed() < TOO_SOON_FOR_A_PERSON => Choice::NoDialog,
            None => Choice::Cancelled,
        })
    })
}

/// Returns once it has been closed.
pub(crate) fn report_failure(cause: &str) {
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title(t!("app-name"))
        .set_description(cause)
        .show();
}
