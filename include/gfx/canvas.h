// The grid that every screen draws on: 28 x 38 square cells, and text at 56 columns a row.
//
// A canvas is a list of marks, later ones on top. A screen draws all of itself on every frame; the
// composer finds what changed. Places are in dots, DOTS to a cell whatever the window's size, so
// that things can glide. Every colour blends by its alpha. What falls outside the clip is cut off.
//
// In a wide window the canvas goes on for a margin to each side of the grid, so x is negative on
// the left, for marks and for pointers alike. A margin with room for one holds a wing. A screen
// must be complete without its wings: they show more, and never the only way to do something.
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include <stddef.h>

#include "base/error.h"
#include "gfx/colour.h"

enum {
    CANVAS_COLUMNS = 28,
    CANVAS_ROWS = 38,
    TEXT_COLUMNS = 56,

    DOTS = 96,      // to a cell
    TEXT_DOTS = 48, // to a column of text
    LINE_DOTS = 4,  // a thin line: one pixel at 24 pixels a cell
    // Heights of text. The first is the smallest whose letters are whole at 16 pixels a cell.
    SMALL_TEXT = 3 * DOTS / 4,
    TINY_TEXT = 2 * DOTS / 3,
    CANVAS_WIDTH = CANVAS_COLUMNS * DOTS,
    CANVAS_HEIGHT = CANVAS_ROWS * DOTS,

    MIN_WING_COLUMNS = 14, // cells
    MAX_WING_COLUMNS = 20,
    MAX_MARGIN_COLUMNS = 34,

    MAX_MARKS = 32768, // further ones are dropped
};

// The largest text in which so many letters fit, or else the smallest.
static inline int32_t text_height_to_fit(int32_t letters, int32_t width) {
    const int32_t smaller = letters * SMALL_TEXT / 2 <= width ? SMALL_TEXT : TINY_TEXT;
    return letters * TEXT_DOTS <= width ? DOTS : smaller;
}

typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    int32_t x, y, width, height;
} Box;

typedef enum {
    WING_LEFT,
    WING_RIGHT,
    WING_COUNT,
} Wing;

// Both fonts have the glyphs of code page 437, accented Latin, Greek and Cyrillic.
typedef enum {
    FACE_SQUARE, // 8 x 8, stretched to its box
    FACE_TEXT,   // half as wide as it is high
} Face;

// How a glyph is turned: a set of these bits. The transposition comes first.
typedef enum {
    TURN_NONE = 0,
    TURN_MIRROR = 1, // left for right
    TURN_FLIP = 2,   // top for bottom
    TURN_TRANSPOSE = 4,
} Turn;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef enum {
    MARK_FILL,
    MARK_GLOW,
    MARK_SQUARE,
    MARK_TEXT,
    MARK_OUTLINE,
} MarkKind;

typedef struct {
    MarkKind kind;
    Turn turn;
    uint32_t character;
    Colour colour;
    Box box;
    Box visible; // the part of `box` inside the clip; never empty
} Mark;

// About 1.5 MB, of which only the part in use is touched: keep it off the stack.
typedef struct {
    Colour background;
    int32_t margin; // dots on each side of the grid
    Box clip;
    int32_t count;
    Mark marks[MAX_MARKS];
} Canvas;

// A box from cells, and one from text columns and rows.
static inline Box box_cells(int32_t x, int32_t y, int32_t width, int32_t height) {
    return (Box){x * DOTS, y * DOTS, width * DOTS, height * DOTS};
}

static inline Box box_text(int32_t column, int32_t row, int32_t columns, int32_t rows) {
    return (Box){column * TEXT_DOTS, row * DOTS, columns * TEXT_DOTS, rows * DOTS};
}

// The grid, without the margins.
static inline Box box_screen(void) {
    return (Box){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
}

static inline Box box_around(Point centre, int32_t width, int32_t height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Point box_centre(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_moved(Box box, int32_t x, int32_t y) {
    return (Box){box.x + x, box.y + y, box.width, box.height};
}

// A negative margin grows it.
static inline Box box_inset(Box box, int32_t margin) {
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

// Cuts a strip off the top of `box`.
static inline Box box_take_top(Box *box, int32_t height) {
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

static inline bool box_is_empty(Box box) {
    return box.width <= 0 || box.height <= 0;
}

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline Box box_overlap(Box a, Box b) {
    const int32_t left = a.x > b.x ? a.x : b.x;
    const int32_t top = a.y > b.y ? a.y : b.y;
    const int32_t right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
    const int32_t bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;
    return (Box){left, top, right - left, bottom - top};
}

// Starts a frame: the grid, and a margin of so many dots. The clip is all of it.
void canvas_clear_wide(Canvas *canvas, Colour background, int32_t margin);

// The grid and both margins: for a backdrop, a bar or a shade.
Box canvas_bounds(const Canvas *canvas);

// Whole cells that touch the grid and are as high as it, MIN_WING_COLUMNS to MAX_WING_COLUMNS wide.
// Both wings are the same size, and in a narrow window both are empty.
Box canvas_wing(const Canvas *canvas, Wing wing);

// Narrows the clip to `box`. Returns the old clip, for canvas_unclip.
Box canvas_clip(Canvas *canvas, Box box);
void canvas_unclip(Canvas *canvas, Box old_clip);

// Enlarges the marks from number `first` on, away from `origin`. The clip plays no part in that.
void canvas_magnify(Canvas *canvas, int32_t first, Point origin, int32_t percent);

// However thin, a fill is at least a pixel across.
void canvas_fill(Canvas *canvas, Box box, Colour colour);

// A border inside `box`.
void canvas_frame(Canvas *canvas, Box box, int32_t thickness, Colour colour);

// Adds light to what is there.
void canvas_glow(Canvas *canvas, Box box, Colour light);

// One square glyph that fills `box`, of any size.
void canvas_glyph(Canvas *canvas, Box box, uint32_t character, Colour colour);
void canvas_glyph_turned(Canvas *canvas, Box box, uint32_t character, Colour colour, Turn turn);

// The same glyph, one of its pixels fatter all round: drawn first, it is an outline.
void canvas_outline(Canvas *canvas, Box box, uint32_t character, Colour colour);

// A line of square glyphs, each `size` dots across, for titles. `at` is on its top edge.
void canvas_title(Canvas *canvas, Point at, Align align, int32_t size, Colour colour,
                  const char *text);

// A line of UTF-8 text on the grid. Returns how many columns it took.
int32_t canvas_text(Canvas *canvas, int32_t column, int32_t row, Colour colour, const char *text);

// A line of text anywhere, `height` dots high (DOTS is the usual size). `at` is on its top edge.
// Returns the box that it took.
Box canvas_text_at(Canvas *canvas, Point at, Align align, int32_t height, Colour colour,
                   const char *text);

// A line of text, midway down `box`. One too long for the box is cut and ends in an ellipsis.
void canvas_label(Canvas *canvas, Box box, Align align, Colour colour, const char *text);

// The same in letters `height` dots high. Returns the width that it took.
int32_t canvas_label_sized(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                           const char *text);

// The same for a player's name. Namesakes differ in their ends, so a long one loses its middle.
void canvas_name(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                 const char *name);

#endif
