//! The replay in a terminal.

use std::io::{self, IsTerminal, Write};

use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use gridtide_render::Scene;
use gridtide_render::terminal::{Window, picture};

use crate::failure::{Failure, Message};
use crate::interrupt;
use crate::terminal::{FAINT, STRONG, paragraph, window};
use crate::voice::Voice;

/// A long replay is shown in this many frames, and lasts about twelve seconds.
const MOST_FRAMES: u32 = 200;
const LONGEST_PAUSE: Duration = Duration::from_millis(700);
/// Lines for the heading, the caption and the keys.
const TEXT_LINES: usize = 6;

pub fn require_terminal() -> Result<(), Message> {
    let message = || {
        Message::new("--play needs a terminal")
            .help("leave it out, or write the replay with --out FILE.gif")
    };
    io::stdout().is_terminal().then_some(()).ok_or_else(message)
}

/// Starts paused if it is given a `step` to start at.
pub fn play(scene: &Scene, step: Option<u32>, voice: Voice) -> Result<(), Failure> {
    let _screen = Screen::take()?;
    let stride = scene.last_step.div_ceil(MOST_FRAMES).max(1);
    let pause = LONGEST_PAUSE.min(Duration::from_secs(12) * stride / scene.last_step.max(1));
    let (mut is_playing, mut step) = (step.is_none(), step.unwrap_or(0));
    loop {
        is_playing &= step < scene.last_step;
        draw(scene, step, is_playing, voice)?;
        let Some(event) = next_event(is_playing.then(|| Instant::now() + pause))? else {
            step = scene.last_step.min(step + stride);
            continue;
        };
        let Some(KeyEvent { code, modifiers, .. }) = event.as_key_press_event() else { continue };
        (step, is_playing) = match code {
            KeyCode::Char('c') if modifiers.contains(KeyModifiers::CONTROL) => {
                return Err(Failure::Interrupted);
            }
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Ok(()),
            KeyCode::Char(' ') if step == scene.last_step => (0, true),
            KeyCode::Char(' ') => (step, !is_playing),
            KeyCode::Left => (step.saturating_sub(1), false),
            KeyCode::Right => (scene.last_step.min(step + 1), false),
            KeyCode::Home => (0, false),
            KeyCode::End => (scene.last_step, false),
            _ => (step, is_playing),
        };
    }
}

/// `None` once the `deadline` has passed.
fn next_event(deadline: Option<Instant>) -> Result<Option<Event>, Failure> {
    while !interrupt::watch().is_interrupted() {
        if event::poll(Duration::from_millis(20))? {
            return Ok(Some(event::read()?));
        }
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Ok(None);
        }
    }
    Err(Failure::Interrupted)
}

fn draw(scene: &Scene, step: u32, is_playing: bool, voice: Voice) -> io::Result<()> {
    let Window { width, height } = window();
    let heading = voice.say(format!("{} of {}", scene.step_name(step), scene.last_step));
    let keys = voice.say(format!(
        "space {}   ← → step   Home End   q quit",
        if is_playing { "pause" } else { "play" }
    ));
    let picture = picture(scene, step, Window { width, height: height.saturating_sub(TEXT_LINES) })
        .join("\n");
    let text = format!(
        "{STRONG}{heading}{STRONG:#}   {FAINT}{keys}{FAINT:#}\n\n{picture}\n\n{}",
        paragraph(&scene.captions.at(step))
    );

    let has_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let text = if has_colour { text } else { anstream::adapter::strip_str(&text).to_string() };
    let mut frame = Vec::new();
    for (row, line) in (0..).zip(text.lines().take(height)) {
        queue!(
            frame,
            cursor::MoveTo(0, row),
            crossterm::style::Print(line),
            Clear(ClearType::UntilNewLine)
        )?;
    }
    queue!(frame, Clear(ClearType::FromCursorDown))?;
    io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
}

/// The whole terminal, which is given back on a return, on a signal and on a panic.
struct Screen;

impl Screen {
    fn take() -> io::Result<Self> {
        // A signal must no longer end the process by itself.
        interrupt::watch();
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            drop(Self);
            report_panic(panic);
        }));
        let screen = Self;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing to restore.
        let _ = execute!(io::stdout(), cursor::Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
