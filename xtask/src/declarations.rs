//! Telling the promised API from the rest of wasm-bindgen's TypeScript declarations.
//!
//! One module serves both the page and the npm package. Its classes and functions are API unless they are
//! marked `@internal`, and a type is API if those lead to it.

use std::collections::HashSet;

/// Stands in for wasm-bindgen's list of the module's raw exports, which are not API and are full of `any`.
const INIT_OUTPUT: &str = "export interface InitOutput {\n    readonly memory: WebAssembly.Memory;\n}\n\n";

/// What the declarations themselves rely on, so that they check whatever `lib` a project has chosen.
const LIBRARIES: &str = "/// <reference lib=\"dom\" />\n/// <reference lib=\"es2015.iterable\" />\n/// <reference lib=\"esnext.disposable\" />\n\n";

/// The contents of a `.d.ts` file.
pub struct Declarations<'a>(Vec<Declaration<'a>>);

/// One top-level `export`, with the comment above it.
#[derive(Clone, Copy)]
struct Declaration<'a> {
    name: &'a str,
    /// Whether it exists at run time, as a class does and an interface does not.
    is_value: bool,
    is_internal: bool,
    text: &'a str,
}

impl<'a> Declarations<'a> {
    /// Relies on the layout of generated code: only top-level comments and exports start at the margin.
    pub fn parse(source: &'a str) -> Self {
        let mut starts = Vec::new();
        let mut comment = None;
        let mut offset = 0;
        for line in source.split_inclusive('\n') {
            if line.starts_with("/**") {
                comment = Some(offset);
            } else if line.starts_with("export ") {
                starts.push(comment.take().unwrap_or(offset));
            }
            offset += line.len();
        }
        starts.push(source.len());
        Self(starts.windows(2).filter_map(|span| Declaration::parse(&source[span[0]..span[1]])).collect())
    }

    /// The part that is promised.
    pub fn api(&self) -> Self {
        let mut pending: Vec<_> = self.0.iter().filter(|item| item.is_value && !item.is_internal).collect();
        let mut reached: HashSet<_> = pending.iter().map(|item| item.name).collect();
        while let Some(item) = pending.pop() {
            for word in words(item.text) {
                if reached.insert(word) {
                    pending.extend(self.0.iter().filter(|other| other.name == word));
                }
            }
        }
        Self(self.0.iter().filter(|item| reached.contains(item.name)).copied().collect())
    }

    /// The text of a `.d.ts` file.
    pub fn to_typescript(&self) -> String {
        [LIBRARIES].into_iter().chain(self.0.iter().map(|item| item.text)).collect()
    }

    /// A JavaScript module that passes on from another just what is declared here.
    pub fn to_reexport(&self, module: &str) -> String {
        let names: Vec<_> = self.0.iter().filter(|item| item.is_value).map(|item| item.name).collect();
        format!("export {{ {} }} from \"./{module}\";\n", names.join(", "))
    }
}

impl<'a> Declaration<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let mut words = words(text).skip_while(|&word| word != "export").skip(1);
        let keyword = words.next()?;
        let name = if keyword == "default" { keyword } else { words.next()? };
        Some(Self {
            name,
            is_value: !matches!(keyword, "interface" | "type"),
            is_internal: text
                .lines()
                .take_while(|line| !line.starts_with("export "))
                .any(|line| line.contains("@internal")),
            text: if name == "InitOutput" { INIT_OUTPUT } else { text },
        })
    }
}

/// The identifiers and keywords outside comments.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.trim_start().starts_with(['/', '*']))
        .flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
/* eslint-disable */
export type Step =
  | { removed: Assignment[] };
export interface Assignment { vertex: number }
export interface Screen { step: Step }
/**
 * @internal
 */
export class InternalPage {
    screen(): Screen;
}
/** Shows on no Screen. */
export class Run {
    /** Nor does this Screen count. */
    next(): Step;
}
export interface InitOutput {
    readonly run_next: (a: any) => number;
}
export default function __wbg_init (): Promise<InitOutput>;
";

    #[test]
    fn the_api_is_what_public_values_lead_to() {
        let api = Declarations::parse(SOURCE).api();
        let names: Vec<_> = api.0.iter().map(|item| item.name).collect();
        assert_eq!(names, ["Step", "Assignment", "Run", "InitOutput", "default"]);
        assert_eq!(api.to_reexport("all.js"), "export { Run, default } from \"./all.js\";\n");
    }

    #[test]
    fn comments_stay_and_raw_exports_go() {
        let text = Declarations::parse(SOURCE).to_typescript();
        assert!(text.contains("/** Shows on no Screen. */\nexport class Run"));
        assert!(!text.contains("run_next"));
    }
}
