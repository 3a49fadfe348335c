// One event type for everything that a player can do to the window. `platform` makes these from
// real devices, and tests make them by hand.
#ifndef GFX_INPUT_H
#define GFX_INPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "gfx/canvas.h"

// A key by its place on the keyboard, whatever the layout prints on it: its USB usage number.
// The names are those of a US keyboard. Letters run on from KEY_A, digits from KEY_1 to KEY_0.
typedef enum {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_B,
    KEY_C,
    KEY_D,
    KEY_E,
    KEY_F,
    KEY_G,
    KEY_H,
    KEY_I,
    KEY_J,
    KEY_K,
    KEY_L,
    KEY_M,
    KEY_N,
    KEY_O,
    KEY_P,
    KEY_Q,
    KEY_R,
    KEY_S,
    KEY_T,
    KEY_U,
    KEY_V,
    KEY_W,
    KEY_X,
    KEY_Y,
    KEY_Z,
    KEY_1,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_6,
    KEY_7,
    KEY_8,
    KEY_9,
    KEY_0,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_LEFT_BRACKET,
    KEY_RIGHT_BRACKET,
    KEY_BACKSLASH,
    KEY_SEMICOLON = 51,
    KEY_APOSTROPHE,
    KEY_BACKTICK,
    KEY_COMMA,
    KEY_PERIOD,
    KEY_SLASH,
    KEY_F1 = 58,
    KEY_F11 = 68,
    KEY_F12,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LAST = 231,
} Key;

// A game controller's buttons, by their place on an Xbox pad. The left stick presses the four
// directions as well. A held direction repeats.
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
} PadButton;

enum {
    KEY_COUNT = KEY_LAST + 1,
    KEY_NAME_SIZE = 16,
    PAD_BUTTON_COUNT = PAD_RIGHT + 1,
    MAX_PADS = 4,
    POINTER_MOUSE = 0, // fingers are 1 to MAX_POINTERS - 1, each the same from down to up
    MAX_POINTERS = 5,
    CLIPBOARD_SIZE = 1024, // longer text is cut
};

typedef enum {
    INPUT_POINTER_MOVE, // pointer, at
    INPUT_POINTER_DOWN, // pointer, at, secondary
    INPUT_POINTER_UP,   // pointer, at, secondary
    INPUT_WHEEL,        // at, steps
    INPUT_KEY_DOWN,     // key, repeat, shift, control, shortcut
    INPUT_KEY_UP,       // key
    INPUT_TEXT,         // text: what the key before it typed
    INPUT_PAD_DOWN,     // pad, button, repeat
    INPUT_PAD_UP,       // pad, button
    INPUT_PAD_ADDED,    // pad
    INPUT_PAD_REMOVED,  // pad
    INPUT_FILE_DROP,    // text: the path
    INPUT_FOCUS_LOST,   // also on being minimised; let go of whatever is held
    INPUT_FULLSCREEN,   // Alt+Enter or F11, which arrive as no key
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    int32_t pointer;
    Point at;       // on the canvas; outside its bounds when the pointer is in the black bars
    bool secondary; // the right mouse button
    int32_t steps;  // positive scrolls down
    Key key;
    bool repeat; // held down, not pressed anew
    bool shift;
    bool control;  // or Command
    char shortcut; // with `control`: the key's letter in this layout, in lower case, or 0
    int32_t pad;   // 0 to MAX_PADS - 1: the lowest that was free when it was plugged in
    PadButton button;
    const char *text; // UTF-8; valid only while the event is being handled
} InputEvent;

// Whether INPUT_TEXT is of use just now. While it is on, an input method may swallow keys.
typedef enum {
    TEXT_UNWANTED,
    TEXT_WELCOME, // from a real keyboard, but the system must not open one on the screen for it
    TEXT_NEEDED,
} TextNeed;

// The system's clipboard, or whatever stands in for it where there is no window.
typedef struct {
    void (*get)(void *context, char text[CLIPBOARD_SIZE]);
    void (*set)(void *context, const char *text);
    void *context;
} Clipboard;

// The name under which settings store a key, such as "A", "Space" or "Key100".
void key_name(Key key, char name[KEY_NAME_SIZE]);

// Ignores case. KEY_NONE for an unknown name.
Key key_from_name(const char *name);

// True for a fresh press of this key, or of this button on any controller.
bool input_is_key(const InputEvent *event, Key key);
bool input_is_pad(const InputEvent *event, PadButton button);

#endif
