"""All that differs between a board with two buttons, one with keys, and one with a touch panel.

The handheld has one kind of controls, which has:

    input                 `take()` gives the new events; `wait_ms` is how long it can go unasked
    press(context, page, event)   hands an event to a page, and returns what happens next
    draw(page, frame)     has the page list itself
    bar_height, draw_labels(frame, left, right, both)   the bar that says what can be done
    play_page(context, round, submit, title)   makes the game screen
"""
