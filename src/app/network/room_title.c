#include "room_title.h"

#include "base/utf8.h"

enum {
    LEAST_MOD_COLUMNS = 14,
    GAP_COLUMNS = 2,
};

void room_draw_title(Ui *ui, Box line, const char *owner, const ModList *mods) {
    const int32_t columns = line.width / TEXT_DOTS;
    const int32_t room = max_i32(columns - utf8_length(owner) - GAP_COLUMNS, LEAST_MOD_COLUMNS);
    const Message words = mod_list_words(mods, room);
    const int32_t name_dots =
        words.text[0] != '\0' ? (columns - room - GAP_COLUMNS) * TEXT_DOTS : line.width;
    ui_label(ui, (Box){line.x, line.y, name_dots, line.height}, ALIGN_LEFT, THEME_TEXT, "%s",
             owner);
    ui_label(ui,
             (Box){line.x + (columns - room) * TEXT_DOTS, line.y, room * TEXT_DOTS, line.height},
             ALIGN_LEFT, THEME_GOOD, "%s", words.text);
}
