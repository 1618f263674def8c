//! Turns key presses into requests, by the table of actions.

use egui::{Context, Event, FocusDirection, Id, Key, Modifiers};

use super::request::{ClassRequest, Request};
use super::screen::Screen;
use crate::classroom::Task;
use crate::playground::Action;

/// Takes the keys that it knows out of the input, so that no control acts on them as well.
pub(super) fn listen(ctx: &Context, screen: &Screen<'_>) {
    let (is_typing, focus) = (ctx.text_edit_focused(), ctx.memory(|memory| memory.focused()));
    // Esc has taken the focus from a field before this sees it, and should do no more than that.
    let was_typing =
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::unique("typing")), is_typing));
    let mut has_pressed_arrow = false;
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let Some(request) = request_for(event, screen, is_typing) else { return true };
            match request {
                Request::Act(Action::Cancel) if was_typing => return true,
                Request::Act(Action::Confirm) if focus.is_some() => return true,
                Request::Act(Action::Left | Action::Right | Action::Up | Action::Down) => has_pressed_arrow = true,
                _ => {}
            }
            screen.ask(request);
            false
        });
        // A letter comes twice, as a key and as text, and G must not type itself into the field that it opens.
        input.events.retain(|event| is_typing || !matches!(event, Event::Text(_)));
    });
    if let Some(focus) = focus.filter(|_| has_pressed_arrow) {
        ctx.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.surrender_focus(focus);
        });
    }
}

fn request_for(event: &Event, screen: &Screen<'_>, is_typing: bool) -> Option<Request> {
    use Action::*;
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => Action::of_key(&chord(*key, *modifiers)?)
            .filter(|action| !matches!(action, Cut | Copy | Paste))
            .filter(|action| {
                !is_typing || matches!(action, New | Open | Save | SaveAs | Export | Quit | Help | Present)
            })
            .map(Request::Act),
        _ if is_typing => None,
        Event::Copy => Some(Copy.into()),
        Event::Cut => Some(Cut.into()),
        Event::Paste(text) => Some(Request::Paste(text.clone())),
        // Layouts differ in where punctuation and digits are, so those go by the text that they type.
        Event::Text(text) if text.chars().all(|c| c.is_ascii_punctuation()) => Action::of_key(text).map(Request::Act),
        Event::Text(text) => {
            let first = usize::from(!matches!(screen.class?.step().task, Task::Count(_)));
            Some(ClassRequest::Choose(text.parse::<usize>().ok()?.checked_sub(first)?).into())
        }
        _ => None,
    }
}

/// As the table of actions spells it.
fn chord(key: Key, modifiers: Modifiers) -> Option<String> {
    let name = match key {
        Key::Escape => "Esc",
        Key::Delete => "Del",
        Key::Comma if modifiers.command => ",",
        _ => key.name(),
    };
    let (ctrl, shift) = (if modifiers.command { "Ctrl+" } else { "" }, if modifiers.shift { "Shift+" } else { "" });
    (!modifiers.alt).then(|| format!("{ctrl}{shift}{name}"))
}
