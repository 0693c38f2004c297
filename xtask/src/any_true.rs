//! Takes `v128.any_true` out of a module: Safari 16.4 to 17.1 gets it wrong on ARM (WebKit bug 258302).
//!
//! No source can avoid that instruction. LLVM writes it for plain loops, in libraries too, and turns other
//! instructions back into it. So it is replaced last, after every optimizer.

use std::path::Path;

use anyhow::{Context, Result};
use walrus::ir::{self, BinaryOp, Instr, InstrSeq, UnaryOp, Unop, Visitor, VisitorMut};
use walrus::{LocalId, Module, ModuleConfig, ValType};

/// Rewrites a module in place.
pub fn replace(path: &Path) -> Result<()> {
    let mut module = read(path)?;
    for (_, function) in module.funcs.iter_local_mut() {
        let mut replacer = Replacer { vector: module.locals.add(ValType::V128) };
        let entry = function.entry_block();
        ir::dfs_pre_order_mut(&mut replacer, function, entry);
    }
    module.emit_wasm_file(path)
}

/// How often a module has the instruction.
pub fn count(path: &Path) -> Result<usize> {
    let mut counter = Counter(0);
    for (_, function) in read(path)?.funcs.iter_local() {
        ir::dfs_in_order(&mut counter, function, function.entry_block());
    }
    Ok(counter.0)
}

fn read(path: &Path) -> Result<Module> {
    ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse_file(path)
        .with_context(|| format!("cannot read {}", path.display()))
}

fn is_any_true(instruction: &Instr) -> bool {
    matches!(instruction, Instr::Unop(Unop { op: UnaryOp::V128AnyTrue }))
}

struct Counter(usize);

impl Visitor<'_> for Counter {
    fn visit_instr(&mut self, instruction: &Instr, _: &ir::InstrLocId) {
        self.0 += usize::from(is_any_true(instruction));
    }
}

struct Replacer {
    /// Holds the operand, which is read twice. It is declared only where it is used.
    vector: LocalId,
}

impl Replacer {
    /// `(low half | high half) != 0`
    fn replacement(&self) -> Vec<Instr> {
        vec![
            ir::LocalTee { local: self.vector }.into(),
            Unop { op: UnaryOp::I64x2ExtractLane { idx: 0 } }.into(),
            ir::LocalGet { local: self.vector }.into(),
            Unop { op: UnaryOp::I64x2ExtractLane { idx: 1 } }.into(),
            ir::Binop { op: BinaryOp::I64Or }.into(),
            ir::Const { value: ir::Value::I64(0) }.into(),
            ir::Binop { op: BinaryOp::I64Ne }.into(),
        ]
    }
}

impl VisitorMut for Replacer {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        for (instruction, place) in std::mem::take(&mut block.instrs) {
            if is_any_true(&instruction) {
                block.instrs.extend(self.replacement().into_iter().map(|new| (new, place)));
            } else {
                block.instrs.push((instruction, place));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use walrus::FunctionBuilder;

    use super::*;
    use crate::node;
    use crate::process::Run;

    #[test]
    fn the_replacement_sees_each_of_the_128_bits() {
        let mut module = Module::default();
        let vectors = [0].into_iter().chain((0..128).map(|bit| 1 << bit));
        for (index, vector) in vectors.enumerate() {
            let mut function = FunctionBuilder::new(&mut module.types, &[], &[ValType::I32]);
            function.func_body().block(ValType::I32, |block| {
                block.const_(ir::Value::V128(vector)).unop(UnaryOp::V128AnyTrue);
            });
            module.exports.add(&index.to_string(), function.finish(vec![], &mut module.funcs));
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("module.wasm");
        module.emit_wasm_file(&path).unwrap();

        assert_eq!(count(&path).unwrap(), 129);
        replace(&path).unwrap();
        assert_eq!(count(&path).unwrap(), 0);

        let call_each = "const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
            Object.values(new WebAssembly.Instance(module).exports).map((call) => call()).join('')";
        let results = node::node().unwrap().args(["--print", call_each]).arg(&path).read().unwrap();
        assert_eq!(results, format!("0{}", "1".repeat(128)));
    }
}
