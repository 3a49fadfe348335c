// Widgets in immediate mode: a screen lists them anew on every pass, and each call draws one and
// says what the player did to it. A pass handles at most one event.
//
//     if (ui_page(ui, "Options")) { app_pop(app); }
//     ui_toggle(ui, box_text(4, 5, 48, 2), "Fullscreen", &fullscreen);
//     if (ui_button(ui, box_text(4, 8, 20, 2), "Save")) { ... }
//
// Every widget works with a pointer alone, the keyboard alone and a controller alone. Arrows move
// the focus to the nearest widget that way, and Tab to the next one listed. A widget is known by
// its box's top left, so it should stay put, and no two may share one. Boxes two rows high look
// best; one row works. The first widget of a page has the focus unless ui_focus_first says
// otherwise. The gold ring is on the focused widget alone, so it always shows what Enter will
// press.
#ifndef GFX_UI_H
#define GFX_UI_H

#include "gfx/input.h"

enum {
    UI_PAGE_TOP = 3,     // a page's content has the rows from here
    UI_PAGE_BOTTOM = 35, // to just before here; tips and hints take the rest
    UI_MARGIN = 2,       // text columns to leave free on either side
    UI_WIDTH = TEXT_COLUMNS - 2 * UI_MARGIN,
    UI_MAX_WIDGETS = 192, // on one page; further ones cannot get the focus
    UI_MAX_TEXT = 1024,   // bytes in a field or a paragraph
};

typedef struct Ui Ui;

// What the player touched last, which decides the hints.
typedef enum {
    DEVICE_POINTER,
    DEVICE_KEYBOARD,
    DEVICE_PAD,
} Device;

Canvas *ui_canvas(const Ui *ui);
Device ui_device(const Ui *ui);

// ---- Pages and text

// A backdrop, a title bar with a Back button, and the usual hints. True when the player goes back.
bool ui_page(Ui *ui, const char *title);

// The same without the hints, for a page on which Enter or Esc means something else.
bool ui_title_bar(Ui *ui, const char *title);

// Heads a wing, in line with the title bar. Returns the room under that, inside margins.
Box ui_wing_page(Ui *ui, Box wing, const char *title);

// A title in gold with a rule after it, one row high.
void ui_heading(Ui *ui, Box box, const char *text);

// A filled, framed box.
void ui_panel(Ui *ui, Box box);

// One formatted line, midway down the box and cut to fit it.
void ui_label(Ui *ui, Box box, Align align, Colour colour, const char *format, ...)
    PRINTF_LIKE(5, 6);

// Text wrapped at spaces and at '\n', cut at the box's foot. Returns how many rows it needs.
int32_t ui_paragraph(Ui *ui, Box box, Align align, Colour colour, const char *text);

void ui_progress(Ui *ui, Box box, int32_t value, int32_t most, Colour colour);

// Explains the widget listed just before, in the two rows above the hints, while it has the focus.
void ui_tip(Ui *ui, const char *text);

// Adds to the hints in the bottom row: `key` or `pad`, whichever suits the device, then `what`.
// Either may be NULL.
void ui_hint(Ui *ui, const char *key, const char *pad, const char *what);

// ---- Widgets. Those that return bool return true when pressed or changed.

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PRIMARY, // the one thing that most players want here
    BUTTON_DANGER,
    BUTTON_DISABLED, // takes the focus, so that a tip can say why, but cannot be pressed
} ButtonStyle;

bool ui_button(Ui *ui, Box box, const char *label);
bool ui_button_as(Ui *ui, Box box, const char *label, ButtonStyle style);

// These have their label on the left and their value on the right. An empty label leaves the whole
// box to the value.
bool ui_toggle(Ui *ui, Box box, const char *label, bool *value);
bool ui_slider(Ui *ui, Box box, const char *label, int32_t *value, int32_t low, int32_t high,
               int32_t step);
bool ui_choice(Ui *ui, Box box, const char *label, int32_t *index, const char *const *options,
               int32_t count);

// A choice without a list: shows "< shown >" and returns -1, 0 or 1.
int32_t ui_stepper(Ui *ui, Box box, const char *label, const char *shown);

// The shoulder buttons and Ctrl+Tab turn the tabs from anywhere on the page.
bool ui_tabs(Ui *ui, Box box, int32_t *index, const char *const *names, int32_t count);

typedef struct {
    bool changed;
    bool submitted; // Enter, or Done on the screen's keyboard
    bool focused;
} FieldResult;

// One line of printable UTF-8, typed straight in while it has the focus. Ctrl+V, Ctrl+C and Ctrl+A
// work. Its "abc" button, or A on a controller, opens a keyboard on the screen, which can paste
// too. `placeholder` shows while it is empty, and titles that keyboard if there is no label.
// While it is edited, a warning takes the tip's place if the font cannot draw all of it.
FieldResult ui_field(Ui *ui, Box box, const char *label, char *text, size_t capacity,
                     const char *placeholder);

// The same, shown as dots.
FieldResult ui_secret_field(Ui *ui, Box box, const char *label, char *text, size_t capacity,
                            const char *placeholder);

// A scrolling list of any length. Starts as {0}.
typedef struct {
    int32_t selected; // kept within the list; 0 when it is empty
    int32_t top;      // the first item in view
} ListState;

typedef struct {
    int32_t first, end; // the items in view, for the caller to draw in ui_list_row
    bool changed;       // another item was selected
    bool clicked;       // the selected item was clicked, just now or again
    bool activated;     // Enter or A, or a click on the item that was selected already
    Box first_row;
} ListResult;

// Draws the frame, the highlight and the scroll bar. Each item is `item_rows` rows high.
ListResult ui_list(Ui *ui, Box box, ListState *list, int32_t count, int32_t item_rows);
Box ui_list_row(const ListResult *result, int32_t item);

// For a widget of your own, such as a card or a timeline: does the input and draws nothing.
typedef enum {
    SPOT_PLAIN = 0,
    SPOT_KEEPS_LEFT_RIGHT = 1, // those arrows give `step.x` and do not move the focus
    SPOT_KEEPS_UP_DOWN = 2,
    SPOT_POINTER_ONLY = 4, // never has the focus
} SpotFlags;

typedef struct {
    bool focused;   // a pointer that moves over a widget gives it the focus
    bool lit;       // it wears the ring: focused, and under no dialog
    bool hovered;   // the pointer is in use, and is on it or holds it
    bool pressed;   // a click that began and ended on it, Enter, Space or A
    bool secondary; // a right click, Delete or X
    bool held;      // the pointer went down on it and is still down, wherever it is now
    Point pointer;
    Point step;    // -1, 0 or 1
    int32_t wheel; // over it; positive is down
} Spot;

Spot ui_spot(Ui *ui, Box box, SpotFlags flags);

// ---- Dialogs. List them last: whatever was listed before one ignores the player.

// Dims the page and draws a centred panel with this much room inside, whose box it returns.
// Ask ui_back after its widgets.
Box ui_dialog(Ui *ui, const char *title, int32_t columns, int32_t rows);

typedef enum {
    ANSWER_NONE,
    ANSWER_YES,
    ANSWER_NO, // also Esc and B
} Answer;

// A dialog with a wrapped text and two buttons, the focus on `no`. With `no` NULL it has one.
Answer ui_ask(Ui *ui, const char *title, const char *text, const char *yes, const char *no);

// The same with `yes` in red, for what cannot be taken back.
Answer ui_warn(Ui *ui, const char *title, const char *text, const char *yes, const char *no);

// ---- Shortcuts and focus

// Each takes this pass's event if it is still there. A focused field keeps the keys that type.
bool ui_back(Ui *ui); // Esc or B
bool ui_key(Ui *ui, Key key);
bool ui_pad(Ui *ui, PadButton button);
bool ui_control(Ui *ui, char letter); // Ctrl or Command with this lower-case letter

// The next widget listed gets the focus: when the page or dialog opens, or right now.
void ui_focus_first(Ui *ui);
void ui_focus_next(Ui *ui);

// Gives the focus to the widget with this box.
void ui_focus(Ui *ui, Box box);

// For a page that keeps Enter from its widgets just now: those listed after this wear no ring.
void ui_hide_ring(Ui *ui);
void ui_draw_ring(Ui *ui, Box button); // on the one that Enter stands for instead

// True while the screen's keyboard is up, or a field has the focus.
bool ui_is_typing(const Ui *ui);

void ui_copy(Ui *ui, const char *text);

// Cleaned to one line, without blanks around it.
void ui_paste(Ui *ui, char *text, size_t capacity);

#endif
