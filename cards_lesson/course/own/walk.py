"""Which of a notebook's calls a student is sure to see, worked out from its code without running it.

It follows imports, plain assignments and the notebook's own functions. Whatever hangs on a condition, a loop
or another library is not sure. Python that is not the kit's is taken not to fail.
"""

import ast
import builtins
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from cards_lesson.language import data_files
from cards_lesson.language.messages import Message, Refusal

_GIVEN = frozenset({*dir(builtins), "display", "get_ipython", "In", "Out", "_", "__", "___"})
_BOXES = ("Accordion", "Box", "GridBox", "HBox", "Tab", "VBox")
_LITERALS = (ast.Constant, ast.Dict, ast.List, ast.Tuple)


@dataclass(frozen=True)
class _Holding:
    """A value that cannot be called, with the calls whose activities are in it.

    The `loose` ones are shown by any statement that is just this value. The `kept` ones came by way of a name
    or a box, and like any widget must end a cell or be given to `display`.
    """

    loose: tuple[ast.Call, ...] = ()
    kept: tuple[ast.Call, ...] = ()

    @property
    def calls(self) -> tuple[ast.Call, ...]:
        return (*self.loose, *self.kept)


# Text is the name of something imported. None is anything else.
_Value = _Holding | ast.FunctionDef | str | None


class CellFailure(Exception):
    """The cell stops at this call or name."""

    def __init__(self, node: ast.expr | ast.stmt, why: Message) -> None:
        self.line, self.why = node.lineno, why


class Walk:
    """Goes through the cells in order. `check` raises the Refusal that one of the `kit`'s calls would."""

    def __init__(self, kit: Collection[str], check: Callable[[str, ast.Call], None]) -> None:
        self._kit, self._check = kit, check
        self._names: dict[str, _Value] = {}
        self._returned: dict[ast.FunctionDef, _Value] = {}
        # After `from … import *` or `%run`, any name may be defined.
        self.open_ended = False
        self.shown: set[ast.Call] = set()

    def cell(self, tree: ast.Module, *, silenced: bool) -> None:
        """A `silenced` cell ends with a semicolon. Raises a CellFailure where the cell would stop."""
        value = None
        for statement in tree.body:
            value = self._statement(statement)
        if isinstance(value, _Holding) and not silenced:
            self.shown.update(value.calls)

    def _statement(self, statement: ast.stmt) -> _Value:
        match statement:
            case ast.Expr(value=expression):
                if isinstance(value := self._value(expression), _Holding):
                    self.shown.update(value.loose)
                return value
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=expression)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as expression)
            ):
                value = self._value(expression)
                self._names[name] = _Holding(kept=value.calls) if isinstance(value, _Holding) else value
            case ast.If(test=ast.Constant(value=holds)):
                for each in statement.body if holds else statement.orelse:
                    self._statement(each)
            case ast.FunctionDef(decorator_list=[]):
                self._names[statement.name] = statement
            case ast.Raise():
                raise CellFailure(statement, Message("own.raises"))
            case _:
                self._define(statement)
        return None

    def _define(self, statement: ast.stmt) -> None:
        """Take each name in it as defined, though its value is unknown."""
        for node in ast.walk(statement):
            match node:
                case ast.Import() | ast.ImportFrom():
                    self._import(node)
                case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
                    self._names[name] = None
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                    self._names[node.name] = None

    def _import(self, statement: ast.Import | ast.ImportFrom) -> None:
        from_the_kit = isinstance(statement, ast.ImportFrom) and statement.module == "cards_lesson"
        for alias in statement.names:
            if alias.name == "*":
                self._names |= {name: name for name in self._kit} if from_the_kit else {}
                self.open_ended |= not from_the_kit
            elif from_the_kit and not _is_in_the_kit(alias.name, self._kit):
                raise CellFailure(statement, Message("own.no_such_call", name=alias.name))
            else:
                self._names[alias.asname or alias.name.partition(".")[0]] = alias.name

    def _value(self, expression: ast.expr) -> _Value:
        match expression:
            case ast.Name(id=name):
                if not (name in self._names or name in _GIVEN or self.open_ended):
                    raise CellFailure(expression, Message("own.not_imported", name=name))
                return self._names.get(name, name)
            case ast.Attribute(value=owner, attr=name):
                return name if isinstance(self._value(owner), str) else None
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                values = list(map(self._value, parts))
                # Beside a value that is no widget, one that has a name is only printed.
                printed = any(isinstance(each, _Holding) and not each.calls for each in values)
                return _Holding(_together(values).loose) if printed else _together(values)
            case ast.Call():
                return self._call(expression)
        return _Holding() if isinstance(expression, _LITERALS) else None

    def _call(self, call: ast.Call) -> _Value:
        called = self._value(call.func)
        given = _together(map(self._value, [*call.args, *(word.value for word in call.keywords)]))
        if isinstance(called, _Holding):
            raise CellFailure(call, Message("own.name_reused", name=ast.unparse(call.func)[:60]))
        if isinstance(called, ast.FunctionDef):
            return self._function(called)
        if called == "display":
            self.shown.update(given.calls)
        elif called in _BOXES:
            return _Holding(kept=given.calls)
        elif called and called in self._kit:
            try:
                self._check(called, call)
            except Refusal as refusal:
                raise CellFailure(call, refusal.message) from None
            return _Holding(loose=(call,))
        return None

    def _function(self, function: ast.FunctionDef) -> _Value:
        """Each is followed once, so that one which calls itself comes to an end."""
        if function not in self._returned:
            self._returned[function], outside = None, self._names
            parameters = (each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg))
            self._names = outside | dict.fromkeys(parameters)
            try:
                self._returned[function] = self._body(function)
            finally:
                self._names = outside
        return self._returned[function]

    def _body(self, function: ast.FunctionDef) -> _Value:
        for statement in function.body:
            if isinstance(statement, ast.Return):
                return self._value(statement.value) if statement.value else None
            if any(isinstance(node, ast.Return | ast.Yield | ast.YieldFrom) for node in ast.walk(statement)):
                break
            self._statement(statement)
        return None


def _together(values: Iterable[_Value]) -> _Holding:
    held = [value for value in values if isinstance(value, _Holding)]
    return _Holding(
        tuple(dict.fromkeys(call for each in held for call in each.loose)),
        tuple(dict.fromkeys(call for each in held for call in each.kept)),
    )


def _is_in_the_kit(name: str, calls: Collection[str]) -> bool:
    package = data_files.kit()
    return name in calls or (package / name).is_dir() or (package / f"{name}.py").is_file()
