import pytest

pytest.register_assert_rewrite("tests.monkey.monkey", "tests.monkey.invariants")
