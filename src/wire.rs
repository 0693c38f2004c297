//! Data that crosses to JavaScript or from it has names in camel case, and a TypeScript declaration.
//! `#[apply(outgoing)]`, `#[apply(incoming)]` or `#[apply(two_way)]` gives a type those.

pub(crate) use macro_rules_attribute::apply;

macro_rules! crossing {
    ($($derive:ident),+: $($item:tt)*) => {
        #[derive(Clone, Debug, PartialEq, $(serde::$derive),+)]
        #[serde(rename_all = "camelCase")]
        #[cfg_attr(feature = "web", derive(tsify::Tsify))]
        $($item)*
    };
}

macro_rules! outgoing { ($($item:tt)*) => { $crate::wire::crossing!(Serialize: $($item)*); } }
macro_rules! incoming { ($($item:tt)*) => { $crate::wire::crossing!(Deserialize: $($item)*); } }
macro_rules! two_way { ($($item:tt)*) => { $crate::wire::crossing!(Serialize, Deserialize: $($item)*); } }

pub(crate) use {crossing, incoming, outgoing, two_way};
