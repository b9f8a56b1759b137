"""Each style of control, with its own views of menus and pickers. `widgets/seams` has its type."""
