#include "details.h"

#include <stdarg.h>
#include <string.h>

#include "content/mod_report.h"
#include "gfx/paragraph.h"

enum {
    INDENT = 1,
    SPARE_COLUMNS = 3, // the margins and the scroll bar
};

static void say(ModDetails *details, Colour colour, int32_t indent, const char *format, ...)
    PRINTF_LIKE(4, 5);

static void say(ModDetails *details, Colour colour, int32_t indent, const char *format, ...) {
    if (details->count == MAX_DETAIL_LINES) {
        details->lines[MAX_DETAIL_LINES - 1] =
            (DetailLine){THEME_MUTED, INDENT, message_of("and more")};
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    details->lines[details->count++] =
        (DetailLine){colour, indent, message_of_arguments(format, arguments)};
    va_end(arguments);
}

static void head(ModDetails *details, const char *heading) {
    say(details, THEME_TEXT, 0, " ");
    say(details, THEME_GOLD, 0, "%s", heading);
}

static void say_lines(ModDetails *details, const char *heading, const Text *text) {
    if (text->size > 0) {
        head(details, heading);
    }
    for (const char *line = text_string(text); *line != '\0'; line += *line != '\0') {
        const size_t length = strcspn(line, "\n");
        const size_t blanks = strspn(line, " ");
        say(details, blanks > 0 ? THEME_MUTED : THEME_TEXT, INDENT + (int32_t)blanks, "%.*s",
            (int)(length - blanks), line + blanks);
        line += length;
    }
}

static void say_faults(ModDetails *details, const ShelvedMod *shelved, const Faults *faults) {
    head(details, shelved->state == MOD_OFF ? "Faults" : "Left out for these faults");
    if (shelved->mod == NULL) {
        say(details, THEME_BAD, INDENT, "%s", shelved->fault.message);
    }
    for (int32_t i = 0; i < min_i32(faults->count, MAX_FAULTS); i++) {
        say(details, THEME_BAD, INDENT, "%s", faults->items[i].message);
    }
    if (faults->count > MAX_FAULTS) {
        say(details, THEME_BAD, INDENT, "and more");
    }
}

static bool loads(DataSource source) {
    Content *content = content_load(source, &(Faults){0});
    content_free(content);
    return content != NULL;
}

static bool breaks_only_with_others(DataSource source, Mod *mod) {
    return source.mod_count > 1 && !loads(source) &&
           loads((DataSource){.folder = source.folder, .mod_count = 1, .mods = {mod}});
}

static void say_warnings(ModDetails *details, const Mod *mod, const Faults *faults) {
    bool any = false;
    for (int32_t i = 0; i < faults->warning_count; i++) {
        if (mod_is_blamed(mod, faults->warnings[i].text)) {
            if (!any) {
                head(details, "Warnings");
            }
            any = true;
            say(details, THEME_WARNING, INDENT, "%s", faults->warnings[i].text);
        }
    }
}

static void say_overlaps(ModDetails *details, const ShelvedMod *shelved, DataSource source) {
    ModOverlaps overlaps;
    mod_find_overlaps(source, shelved->mod, &overlaps);
    if (overlaps.count > 0) {
        head(details, shelved->state != MOD_OFF ? "Keys that another mod changes too"
                                                : "Keys that it would share with another mod");
    }
    for (int32_t i = 0; i < min_i32(overlaps.count, MAX_LISTED_OVERLAPS); i++) {
        const ModOverlap *overlap = &overlaps.items[i];
        say(details, overlap->combines ? THEME_TEXT : THEME_WARNING, INDENT, "%s: %s %s %s",
            overlap->key, source.mods[overlap->later]->name,
            overlap->combines ? "builds on" : "wins over", source.mods[overlap->earlier]->name);
    }
    if (overlaps.count > MAX_LISTED_OVERLAPS) {
        say(details, THEME_MUTED, INDENT, "and %d more", overlaps.count - MAX_LISTED_OVERLAPS);
    }
}

static void describe(ModDetails *details, const App *app, int32_t index) {
    const ShelvedMod *shelved = &shelf_of(app)->items[index];
    Mod *mod = shelved->mod;
    Faults faults = {0};
    const DataSource source = shelf_try(app, index, &faults);
    details->is_faulty = mod == NULL || faults.count > 0;
    say(details, THEME_GOLD, 0, "%s", shelved_name(shelved));
    if (mod != NULL && mod->about[0] != '\0') {
        say(details, THEME_TEXT, 0, "%s", mod->about);
    }
    if (details->is_faulty) {
        say_faults(details, shelved, &faults);
    }
    const bool clashes = mod != NULL && faults.count > 0 && breaks_only_with_others(source, mod);
    if (clashes) {
        say(details, THEME_TEXT, INDENT,
            "Its rules work alone, but not on top of the mods before it.");
    }
    if (!details->is_faulty || clashes) {
        ModChanges changes = {0};
        say_warnings(details, mod, &faults);
        say_overlaps(details, shelved, source);
        mod_list_changes(source, mod, &changes);
        say_lines(details, "Adds", &changes.added);
        say_lines(details, "Changes", &changes.changed);
        if (changes.added.size + changes.changed.size == 0) {
            say(details, THEME_WARNING, 0, "As it stands, it changes nothing.");
        }
        mod_changes_free(&changes);
    }
    if (shelved->path.text[0] != '\0') {
        head(details, "Files");
        say(details, THEME_MUTED, INDENT, "%s", shelved->path.text);
    }
}

void details_follow(ModDetails *details, const App *app, int32_t index) {
    const ModShelf *shelf = shelf_of(app);
    const bool same_mod = strcmp(details->id.text, shelf->items[index].id.text) == 0;
    if (!same_mod || details->stamp != shelf->stamp) {
        details->scroll = same_mod ? details->scroll : (ListState){0};
        details->id = shelf->items[index].id;
        details->stamp = shelf->stamp;
        details->count = 0;
        describe(details, app, index);
    }
}

static int32_t rows_of(const DetailLine *line, int32_t columns) {
    return max_i32(paragraph_rows(line->words.text, columns - line->indent), 1);
}

// A list of rows, for the sake of its scrolling by wheel, finger, keys and controller.
void details_list(ModDetails *details, Ui *ui, Box box) {
    const int32_t columns = box.width / TEXT_DOTS - SPARE_COLUMNS;
    int32_t rows = 0;
    for (int32_t i = 0; i < details->count; i++) {
        rows += rows_of(&details->lines[i], columns);
    }
    const ListResult list = ui_list(ui, box, &details->scroll, rows, 1);
    Canvas *canvas = ui_canvas(ui);
    const Box outside = canvas_clip(canvas, box);
    int32_t row = 0;
    for (const DetailLine *line = details->lines;
         line < details->lines + details->count && row < list.end; line++) {
        const int32_t height = rows_of(line, columns);
        if (row + height > list.first) {
            const Box place = {box.x + (1 + line->indent) * TEXT_DOTS, ui_list_row(&list, row).y,
                               (columns - line->indent) * TEXT_DOTS, height * DOTS};
            paragraph_draw(canvas, place, ALIGN_LEFT, line->colour, line->words.text);
        }
        row += height;
    }
    canvas_unclip(canvas, outside);
}
