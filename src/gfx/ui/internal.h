// What the widgets share: the state between passes, and the pieces that they are drawn from.
#ifndef GFX_UI_INTERNAL_H
#define GFX_UI_INTERNAL_H

#include "base/fixed.h"
#include "gfx/ui_host.h"

enum {
    MAX_LAYERS = 4, // a page and the dialogs over it
    MAX_HINTS = 8,
    HINT_SIZE = 32,
    TIP_SIZE = 256,
    GAP = 8, // dots between a widget's box and its face
    NO_WIDGET = -1,
};

// The private part of SpotFlags.
enum {
    SPOT_TYPES = 8, // a field: only a click or a key moves the focus to it or from it
};

typedef struct {
    char key[HINT_SIZE];
    char what[HINT_SIZE];
} Hint;

typedef struct {
    bool set;
    Point widget;
} Focus;

typedef struct {
    Point field;
    size_t offset; // in bytes
    bool all_selected;
    int64_t moved_ms;
} Caret;

typedef enum {
    KEYBOARD_CLOSED,
    KEYBOARD_OPEN,
    KEYBOARD_DONE, // until its field has taken the text
} KeyboardState;

typedef struct {
    KeyboardState state;
    Point field;
    bool secret;
    bool shifted;
    size_t capacity;
    char title[TIP_SIZE];
    char text[UI_MAX_TEXT];
} ScreenKeyboard;

// What one layer lists in one pass. A dialog starts it afresh, but for `is_page`.
typedef struct {
    int32_t widget_count;
    Box widgets[UI_MAX_WIDGETS];
    bool keeps_left_right[UI_MAX_WIDGETS];
    int32_t preferred; // by ui_focus_first
    bool typing;
    bool undrawable; // the text being edited has characters that the font lacks
    bool explains;   // the last widget's tip is the one to show
    bool is_page;    // with a title bar, and so with no battle's wings to keep clear of
    char tip[TIP_SIZE];
    int32_t hint_count;
    Hint hints[MAX_HINTS];
} WidgetListing;

struct Ui {
    UiShared *shared;
    const InputEvent *event; // NULL once a widget has taken it
    UiOutcome outcome;
    int32_t layer;
    int32_t top_layer; // as the last pass left it: the only one that gets input
    WidgetListing listing;
    uint64_t dialogs_hash;
    bool focus_next;
    bool ring_hidden; // on the page; a dialog has its own
    bool typing;      // in the last pass
    Focus focus[MAX_LAYERS];
    Focus held;
    int32_t held_pointer;
    Point held_from;
    Point held_at;
    int32_t dragged_rows; // that the held list has been pulled down so far
    bool dragged;         // so letting go is no click
    Caret caret;
    ScreenKeyboard keyboard;
};

static inline bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point widget_id(Box box) {
    return (Point){box.x, box.y};
}

// Whether the layer being listed is the one that gets input.
static inline bool ui_is_live(const Ui *ui) {
    return ui->layer == ui->top_layer;
}

// From one edge of the window to the other.
static inline Box ui_rows_across(const Canvas *canvas, int32_t row, int32_t rows) {
    const Box bounds = canvas_bounds(canvas);
    return (Box){bounds.x, row * DOTS, bounds.width, rows * DOTS};
}

// The event, if it is still there and this layer may have it.
const InputEvent *ui_event(const Ui *ui);
void ui_take(Ui *ui, UiOutcome outcome);
void ui_start_listing(Ui *ui);
void ui_open_layer(Ui *ui, const char *title);

// The arrow or direction of an event, or {0, 0}.
Point ui_direction(const InputEvent *event);

// Settles the focus once a pass has listed its widgets, and moves it if the event asks.
void ui_finish_focus(Ui *ui);

Spot ui_spot_with(Ui *ui, Box box, unsigned flags);

// Draws a widget's face and its label, and returns the room that is left for its value.
Box ui_draw_row(Ui *ui, Box box, const char *label, const Spot *spot);
Box ui_face(Box box);
void ui_draw_footer(Ui *ui);

// Edits `text` as this pass's event says. Returns true if it changed.
bool ui_edit_text(Ui *ui, char *text, size_t capacity);
bool ui_insert_text(Ui *ui, char *text, size_t capacity, const char *more);
bool ui_erase_backward(Ui *ui, char *text);
void ui_draw_edited_text(Ui *ui, Box box, const char *text, bool secret, bool with_caret);

void ui_list_keyboard(Ui *ui);

#endif
