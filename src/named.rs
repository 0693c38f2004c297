//! Enums that links and the JavaScript API refer to by name.

/// Declares an enum with one name per variant, and derives `ALL`, `name`, `Display`, `FromStr` and serde's
/// traits. An unknown name gives an error that lists the known ones.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $enum:ident as $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(derive_more::Display)]
        #[cfg_attr(feature = "web", derive(tsify::Tsify))]
        $vis enum $enum {
            $($(#[$variant_meta])* #[serde(rename = $name)] #[display($name)] $variant,)+
        }

        impl $enum {
            /// Every variant, in the order of declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in links and in JavaScript.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().copied().find(|variant| variant.name() == name);
                found.ok_or_else(|| $crate::Error::unknown($what, name, &[$($name),+]))
            }
        }
    };
}

pub(crate) use named_enum;
