"""Removes what only the type checker reads, and spells out what the compiler would lose."""

import ast


def lower(tree: ast.Module) -> ast.Module:
    tree.body = _without_documentation(tree.body)
    return ast.fix_missing_locations(_Lowering().visit(tree))  # type: ignore[no-any-return]


def _without_documentation(body: list[ast.stmt]) -> list[ast.stmt]:
    """A module's or a class's body. In a function, even dead code makes a variable local."""
    kept = []
    for statement in body:
        match statement:
            case ast.If(test=ast.Constant(value=False)):
                kept += _without_documentation(statement.orelse)
            case ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None) | ast.Pass():
                pass
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                pass
            case _:
                kept.append(statement)
    return kept


class _Lowering(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.ClassDef):
            node.body = _without_documentation(node.body)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            if ast.get_docstring(node, clean=False) is not None:
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        return super().generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.generic_visit(ast.copy_location(plain, node))

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        """The option that leaves line numbers out would leave `assert` out too."""
        error: ast.expr = ast.Name("AssertionError", ast.Load())
        if node.msg:
            error = ast.Call(error, [node.msg], [])
        check = ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Raise(error, None)], [])
        return self.generic_visit(ast.copy_location(check, node))

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(True) if node.id == "__debug__" else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """As MicroPython does, since it cannot read every f-string that `ast.unparse` writes."""
        values: list[ast.expr] = []
        template = ast.Constant(_template(node, values))
        method = ast.Attribute(template, "format", ast.Load())
        return ast.copy_location(ast.Call(method, list(map(self.visit, values)), []), node)


def _template(string: ast.JoinedStr, values: list[ast.expr]) -> str:
    """The f-string as a template for `str.format`, whose arguments are added to `values`."""
    template = ""
    for piece in string.values:
        if isinstance(piece, ast.FormattedValue):
            values.append(piece.value)
            template += "{" + (f"!{chr(piece.conversion)}" if piece.conversion > 0 else "")
            if isinstance(piece.format_spec, ast.JoinedStr):
                template += ":" + _template(piece.format_spec, values)
            template += "}"
        else:
            template += ast.literal_eval(piece).replace("{", "{{").replace("}", "}}")
    return template
