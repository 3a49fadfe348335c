// A list of what is special about a battle or a run: a goal, a boss's rule, relics.
#ifndef APP_NOTES_H
#define APP_NOTES_H

#include "gfx/canvas.h"

typedef struct {
    uint32_t glyph;
    Colour colour;
    const char *name;
    const char *text;
    bool hostile; // the enemy's, whose badge is square where the player's is rounded
} Note;

// Fills the square `box`.
void note_draw_badge(Canvas *canvas, Box box, const Note *note);

// What they need at that width, in letters from SMALL_TEXT to DOTS high.
int32_t notes_height(const Note *notes, int32_t count, int32_t width, int32_t letters);

// In letters as large as fit. If small ones do not, the last notes have only their names. Returns
// how many are whole.
int32_t notes_draw(Canvas *canvas, Box box, const Note *notes, int32_t count);

#endif
