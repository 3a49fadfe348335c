#include "app/notes.h"

#include "base/fixed.h"
#include "gfx/paragraph.h"

enum {
    GAP = DOTS / 4,
    RIM = DOTS / 16, // a whole pixel in the smallest usual window
    NAME_PITCH = DOTS + DOTS / 8,
    NAME_COLUMNS = 2,
};

void note_draw_badge(Canvas *canvas, Box box, const Note *note) {
    const int32_t corner = note->hostile ? 0 : box.width / 12 / LINE_DOTS * LINE_DOTS;
    const int32_t size = box.width >= 5 * DOTS / 2   ? 2 * DOTS
                         : box.width >= 4 * DOTS / 3 ? DOTS
                                                     : 2 * DOTS / 3;
    const Colour layers[] = {colour_scale(note->colour, 62),
                             colour_mix(THEME_BACKGROUND, note->colour, 16)};
    for (int32_t i = 0; i < COUNT_OF(layers); i++) {
        const Box plate = box_inset(box, i * (size > DOTS ? 2 * RIM : RIM));
        canvas_fill(canvas,
                    (Box){plate.x + corner, plate.y, plate.width - 2 * corner, plate.height},
                    layers[i]);
        canvas_fill(canvas,
                    (Box){plate.x, plate.y + corner, plate.width, plate.height - 2 * corner},
                    layers[i]);
    }
    const int32_t nudge = size / 16 / LINE_DOTS * LINE_DOTS;
    canvas_glyph(canvas, box_moved(box_around(box_centre(box), size, size), nudge, nudge),
                 note->glyph, note->colour);
}

static Box beside_badge(Box box, int32_t badge) {
    return (Box){box.x + badge + GAP, box.y, box.width - badge - GAP, box.height};
}

static int32_t badge_size(int32_t letters) {
    return letters == DOTS ? 3 * DOTS / 2 : 4 * DOTS / 3;
}

static int32_t note_height(const Note *note, int32_t width, int32_t letters) {
    const int32_t text = paragraph_height(note->text, width - badge_size(letters) - GAP, letters);
    return max_i32(letters + text, badge_size(letters)) + letters / 3;
}

int32_t notes_height(const Note *notes, int32_t count, int32_t width, int32_t letters) {
    int32_t height = 0;
    for (int32_t i = 0; i < count; i++) {
        height += note_height(&notes[i], width, letters);
    }
    return height;
}

static void draw_name(Canvas *canvas, Box box, const Note *note, int32_t badge, int32_t letters) {
    note_draw_badge(canvas, (Box){box.x, box.y, badge, badge}, note);
    canvas_label_sized(canvas, beside_badge(box, badge), ALIGN_LEFT, letters,
                       colour_legible(note->colour, THEME_BACKGROUND), note->name);
}

static int32_t names_height(int32_t count) {
    return (count + NAME_COLUMNS - 1) / NAME_COLUMNS * NAME_PITCH;
}

int32_t notes_draw(Canvas *canvas, Box box, const Note *notes, int32_t count) {
    int32_t letters = DOTS;
    while (letters > SMALL_TEXT && notes_height(notes, count, box.width, letters) > box.height) {
        letters = max_i32(letters - DOTS / 6, SMALL_TEXT);
    }
    int32_t whole = count;
    while (whole > 1 &&
           notes_height(notes, whole, box.width, letters) + names_height(count - whole) >
               box.height) {
        whole--;
    }
    const Box old_clip = canvas_clip(canvas, box);
    for (int32_t i = 0; i < whole; i++) {
        draw_name(canvas, (Box){box.x, box.y, box.width, letters}, &notes[i], badge_size(letters),
                  letters);
        paragraph_draw_sized(canvas, box_moved(beside_badge(box, badge_size(letters)), 0, letters),
                             ALIGN_LEFT, letters, THEME_TEXT, notes[i].text);
        box.y += note_height(&notes[i], box.width, letters);
    }
    for (int32_t i = 0; whole + i < count; i++) {
        const int32_t width = box.width / NAME_COLUMNS;
        const Box place = {box.x + i % NAME_COLUMNS * width, box.y + i / NAME_COLUMNS * NAME_PITCH,
                           width, DOTS};
        draw_name(canvas, place, &notes[whole + i], DOTS, SMALL_TEXT);
    }
    canvas_unclip(canvas, old_clip);
    return whole;
}
