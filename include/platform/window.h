// The game's window: a canvas in, input events out. A process has one at a time.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "gfx/input.h"

typedef struct Window Window;

// With a `cell`, in pixels, the window is exactly the grid. With 0 it is as large as suits the
// display, and has wings if they fit.
Window *window_open(int32_t cell, Error *error);
void window_close(Window *window); // takes NULL

// That size in pixels, for a display with this much room.
Point window_size_for_display(int32_t width, int32_t height);

// Dots beside the grid at the window's present size, for the next canvas.
int32_t window_margin(Window *window);

// Finding controllers can take a while, so this is left until the first frame is up.
void window_find_pads(Window *window);

// Collects what has happened; window_next_event then hands it out until it returns false.
void window_gather_events(Window *window, int64_t now_ms);
bool window_next_event(Window *window, InputEvent *event);

// Sends only what changed, and never waits for the display. While the window is hidden it does
// nothing.
void window_present(Window *window, const Canvas *canvas);

bool window_is_hidden(const Window *window);
void window_hide(Window *window); // as if minimised, which not every driver can do
void window_resize(Window *window, int32_t width, int32_t height);
void window_set_fullscreen(Window *window, bool fullscreen);

// Text input starts off, and while it is off there are no INPUT_TEXT events.
void window_accept_text(Window *window, TextNeed need);

// Holds off the screensaver, unless the window is hidden. A controller in use holds it off too.
// Call it once a frame.
void window_keep_awake(Window *window, bool wanted);

Clipboard window_clipboard(void);

// What the layout prints on a key. False, leaving `label` alone, for a key that types nothing.
bool window_key_label(Key key, char label[KEY_NAME_SIZE]);

// The system can hold up a call that takes the window for as long as it likes: Windows does while
// the window is dragged, and a switch to fullscreen waits for the desktop. Meanwhile another thread
// calls `work` about 60 times a second. It never runs alongside the caller's own code, and must not
// use the window.
void window_work_while_blocked(Window *window, void (*work)(void *context), void *context);

// A message box, which needs no window and waits for the player. False if none could be shown.
bool window_show_error(const char *message);

#endif
