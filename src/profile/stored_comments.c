// Carrying a player's comments from a file to the one that replaces it.
#include <stdlib.h>
#include <string.h>

#include "profile/stored.h"

#define END_OF_FILE INT32_MAX

typedef enum {
    SPOT_ABOVE,
    SPOT_BESIDE,
    SPOT_BELOW,
} CommentSpot;

// A heading or an entry of the old file, and the line that it has become.
typedef struct {
    int32_t old_line;
    int32_t line;
    bool gone; // `line` is the last of its section, or END_OF_FILE
} Anchor;

typedef struct {
    int32_t line;
    CommentSpot spot;
    const IniComment *comment;
} PlacedComment;

static const char *identity(const StoredKind *kind, const IniSection *section) {
    const IniEntry *name = kind->sections_move ? ini_find(section, "name") : NULL;
    return name != NULL ? name->value : section->id;
}

static const IniSection *same_section(const StoredKind *kind, const IniSection *old,
                                      const Ini *fresh) {
    const char *wanted = identity(kind, old);
    for (int32_t i = 0; i < fresh->section_count; i++) {
        const IniSection *section = &fresh->sections[i];
        if (strcmp(section->type, old->type) == 0 && strcmp(identity(kind, section), wanted) == 0) {
            return section;
        }
    }
    return NULL;
}

// Where a key repeats, as in a list of addresses, it is the value that tells the lines apart.
static const IniEntry *same_entry(const IniEntry *old, const IniSection *section) {
    const IniEntry *found = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (strcmp(entry->key, old->key) == 0) {
            if (strcmp(entry->value, old->value) == 0) {
                return entry;
            }
            found = entry;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static Anchor anchor_entry(const IniEntry *old, const IniSection *section) {
    if (section == NULL) {
        return (Anchor){old->place.line, END_OF_FILE, true};
    }
    const IniEntry *entry = same_entry(old, section);
    // The game writes a section without blank lines.
    const int32_t line =
        entry != NULL ? entry->place.line : section->place.line + section->entry_count;
    return (Anchor){old->place.line, line, entry == NULL};
}

// In the old file's order, between two that stand for its start and its end.
static Anchor *find_anchors(const StoredKind *kind, const Ini *old, const Ini *fresh) {
    size_t count = 2;
    for (int32_t i = 0; i < old->section_count; i++) {
        count += 1 + (size_t)old->sections[i].entry_count;
    }
    Anchor *anchors = calloc(count, sizeof *anchors);
    if (anchors == NULL) {
        return NULL;
    }
    Anchor *next = anchors;
    *next++ = (Anchor){0, 1, true};
    for (int32_t i = 0; i < old->section_count; i++) {
        const IniSection *section = &old->sections[i];
        const IniSection *same = same_section(kind, section, fresh);
        *next++ = (Anchor){section->place.line, same != NULL ? same->place.line : END_OF_FILE,
                           same == NULL};
        for (int32_t e = 0; e < section->entry_count; e++) {
            *next++ = anchor_entry(&section->entries[e], same);
        }
    }
    *next = (Anchor){END_OF_FILE, END_OF_FILE, true};
    return anchors;
}

static PlacedComment place(const IniComment *comment, const Anchor *anchor, CommentSpot spot) {
    return (PlacedComment){anchor->line, anchor->gone ? SPOT_BELOW : spot, comment};
}

// How many comments from `first` on fill one line after another.
static int32_t block_size(const Ini *old, int32_t first) {
    const IniComment *block = &old->comments[first];
    int32_t size = 1;
    while (!block->follows && first + size < old->comment_count && !block[size].follows &&
           block[size].line == block->line + size) {
        size++;
    }
    return size;
}

static bool is_own(const StoredKind *kind, const IniComment *comment) {
    return text_starts_with(comment->text, "# ") && strcmp(comment->text + 2, kind->about) == 0;
}

// A block of comments is about the line under it, unless it touches only the line above.
static size_t place_all(const StoredKind *kind, const Ini *old, const Anchor *anchors,
                        PlacedComment *placed) {
    size_t count = 0;
    const Anchor *before = anchors;
    for (int32_t first = 0, size = 0; first < old->comment_count; first += size) {
        const IniComment *block = &old->comments[first];
        size = block_size(old, first);
        while (before[1].old_line <= block->line) {
            before++;
        }
        const bool hangs = before == anchors || (before->old_line == block->line - 1 &&
                                                 before[1].old_line != block->line + size);
        for (const IniComment *comment = block; comment < block + size; comment++) {
            if (before->old_line == comment->line) {
                placed[count++] = place(comment, before, SPOT_BESIDE);
            } else if (!is_own(kind, comment)) {
                placed[count++] = hangs ? place(comment, before, SPOT_BELOW)
                                        : place(comment, before + 1, SPOT_ABOVE);
            }
        }
    }
    return count;
}

static int compare_places(const void *first, const void *second) {
    const PlacedComment *a = first;
    const PlacedComment *b = second;
    if (a->line != b->line) {
        return a->line < b->line ? -1 : 1;
    }
    return a->spot != b->spot ? (int)a->spot - (int)b->spot : a->comment->line - b->comment->line;
}

// Whether the line would read the same, in every release. After no value a comment could become the
// value, after a quoted one its own quote could close it, and only a heading's needs no blank.
static bool fits_beside(const char *line, size_t length, const char *comment) {
    const bool has_value = length > 0 && line[length - 1] != ' ';
    const bool quoted = memchr(line, '"', length) != NULL;
    return has_value && !quoted && (line[0] == '[' || comment[1] == ' ') &&
           length + 2 + strlen(comment) <= INI_MAX_LINE;
}

static void weave(const char *fresh, const PlacedComment *next, const PlacedComment *end,
                  Text *text) {
    for (int32_t number = 1; *fresh != '\0'; number++) {
        const size_t length = strcspn(fresh, "\n");
        const char *beside = NULL;
        for (; next < end && next->line == number && next->spot != SPOT_BELOW; next++) {
            if (next->spot == SPOT_BESIDE && beside == NULL &&
                fits_beside(fresh, length, next->comment->text)) {
                beside = next->comment->text;
            } else {
                text_format(text, "%s\n", next->comment->text);
            }
        }
        text_add_bytes(text, fresh, length);
        if (beside != NULL) {
            text_format(text, "  %s", beside);
        }
        text_add(text, "\n");
        for (; next < end && next->line == number; next++) {
            text_format(text, "%s\n", next->comment->text);
        }
        fresh += length + (fresh[length] == '\n');
    }
    text_add(text, next < end ? "\n" : "");
    for (; next < end; next++) {
        text_format(text, "%s\n", next->comment->text);
    }
}

void stored_carry_comments(const StoredKind *kind, const uint8_t *old, size_t size, Text *text) {
    Ini before = {.marks_are_quoted = true};
    Ini after = {0};
    Faults faults = {.salvaging = true};
    ini_parse(&before, "", old, size, &faults);
    const bool parsed = !text->failed && ini_parse(&after, "", text->bytes, text->size, &faults);
    Anchor *anchors = parsed ? find_anchors(kind, &before, &after) : NULL;
    PlacedComment *placed = calloc((size_t)before.comment_count + 1, sizeof *placed);
    Text woven = {.failed = anchors == NULL || placed == NULL};
    if (!woven.failed) {
        const size_t count = place_all(kind, &before, anchors, placed);
        qsort(placed, count, sizeof *placed, compare_places);
        weave(text->bytes, placed, placed + count, &woven);
    }
    text_free(text);
    *text = woven;
    free(placed);
    free(anchors);
    ini_free(&before);
    ini_free(&after);
}
