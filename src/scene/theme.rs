use super::{Ink, Paint, Role, palette};

/// What the inks are, in CSS.
#[derive(Clone, Debug)]
pub(crate) struct Theme {
    /// In the order of [`Role::ALL`].
    pub colors: Vec<String>,
    pub font: String,
    pub is_dark: bool,
}

impl Theme {
    /// Black on white, whatever the screen shows.
    pub fn for_paper() -> Self {
        let color = |role: &Role| match role {
            Role::Page | Role::Paper => "#fff",
            Role::Line => "#888",
            _ => "#000",
        };
        let colors = Role::ALL.iter().map(color).map(String::from).collect();
        Self { colors, font: "sans-serif".into(), is_dark: false }
    }

    /// Whether `paint` leaves any trace.
    pub fn shows(&self, paint: Paint) -> bool {
        paint.opacity > 0.0
            && !matches!(paint.ink, Ink::Theme(role) if self.colors[role as usize] == "transparent")
    }

    pub fn css(&self, ink: Ink) -> String {
        match ink {
            Ink::Theme(role) => self.colors[role as usize].clone(),
            Ink::Fixed(rgb) => format!("#{rgb:06x}"),
            Ink::Thread(rgb) => format!("#{:06x}", palette::thread(rgb, self.is_dark)),
        }
    }
}
