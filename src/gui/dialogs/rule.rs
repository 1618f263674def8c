//! The rule editor: by name, by switches, or as text.

use egui::Ui;

use super::dialog::{Dialog, Next, accept};
use crate::gui::look::{Button, chip_row_spacing, problem, section, share, text_field, weak};
use crate::gui::screen::Screen;
use crate::language::tr;
use crate::life::rule::NAMED_RULES;
use crate::life::{Grid, Rule, RuleError};
use crate::playground::Edit;

pub(crate) struct RuleDialog {
    text: String,
    /// It stays, unless the text names another.
    grid: Grid,
}

impl RuleDialog {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let rule = screen.playground().now().rule;
        Self { text: rule.unbounded().to_string(), grid: rule.grid() }
    }

    fn rule(&self) -> Result<Rule, RuleError> {
        let rule: Rule = self.text.parse()?;
        if rule.grid() == Grid::Infinite { rule.on(self.grid) } else { Ok(rule) }
    }
}

impl Dialog for RuleDialog {
    fn title(&self) -> &str {
        tr!("rule-rule")
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        let rule = self.rule().ok();
        let name = rule.and_then(|rule| rule.name());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, chip_row_spacing(ui));
            ui.horizontal_wrapped(|ui| {
                for named in &NAMED_RULES {
                    let chip = Button::new(named.name).chip().switch(name == Some(named.name));
                    if ui.add(chip).on_hover_text((named.character)()).clicked() {
                        named.text.clone_into(&mut self.text);
                    }
                }
            });
        });
        let counts = rule.and_then(|rule| rule.counts());
        let (mut birth, mut survival) = counts.unwrap_or_default();
        ui.add_enabled_ui(counts.is_some(), |ui| {
            section(ui, tr!("rule-dead-cell-is-born"), "");
            switches(ui, tr!("rule-birth"), &mut birth, 1);
            section(ui, tr!("rule-live-cell-survives-with"), "");
            switches(ui, tr!("rule-survival"), &mut survival, 0);
        });
        if counts.is_some_and(|counts| counts != (birth, survival)) {
            self.text = Rule::from_counts(birth, survival).to_string();
        }
        section(ui, tr!("rule-as-text"), "");
        text_field(ui, tr!("rule-rule-text"), &mut self.text, "B3/S23");
        match (self.rule(), NAMED_RULES.iter().find(|named| Some(named.name) == name)) {
            (Err(error), _) => problem(ui, &error.to_string()),
            (_, Some(named)) => weak(ui, (named.character)()),
            _ if counts.is_none() => weak(ui, tr!("rule-its-letters-say-how")),
            _ => weak(ui, tr!("rule-rule-of-your-own")),
        };
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        Next::after_asking(screen, accept(ui, tr!("rule-apply"), self.rule().ok()).map(Edit::SetRule))
    }
}

/// One switch for each count of neighbours from `least` to 8.
fn switches(ui: &mut Ui, what: &str, counts: &mut u16, least: u16) {
    let width = share(ui, 9);
    ui.horizontal(|ui| {
        ui.add_space(f32::from(least) * (width + ui.spacing().item_spacing.x));
        for count in least..=8 {
            let (digit, name) = (count.to_string(), tr!("rule-with-message", what, number = count));
            let switch = ui.add(Button::new(&digit).switch(*counts >> count & 1 == 1).width(width));
            if switch
                .accessible_name(&name)
                .on_hover_text(tr!("rule-with", what, neighbours = tr!("count-live-neighbours", count)))
                .clicked()
            {
                *counts ^= 1 << count;
            }
        }
    });
}
