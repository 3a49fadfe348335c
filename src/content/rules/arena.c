#include <string.h>

#include "reader.h"

static const char terrain_letters[] = ".:=~X"; // by Terrain

// An arena while it is read, with the lines that later checks point at.
typedef struct {
    Arena arena;
    int32_t direction;
    Place rows[MAX_ARENA_HEIGHT];
    Place towers[MAX_TOWERS];
} ArenaReading;

static bool read_row(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    ArenaReading *reading = value;
    Arena *arena = &reading->arena;
    if (arena->height == MAX_ARENA_HEIGHT) {
        return fault_at(faults, entry->place, "an arena has at most %d rows", MAX_ARENA_HEIGHT);
    }
    const int32_t width = (int32_t)strspn(entry->value, ".:=~Xx");
    if (entry->value[width] != '\0') {
        return fault_at(faults, entry->place, "column %d of the row is none of . : = ~ X", width);
    }
    if (width < MIN_ARENA_SIZE || width > MAX_ARENA_WIDTH) {
        return fault_at(faults, entry->place, "a row has %d to %d cells, not %d", MIN_ARENA_SIZE,
                        MAX_ARENA_WIDTH, width);
    }
    if (arena->height > 0 && width != arena->width) {
        return fault_at(faults, entry->place, "this row has %d cells and the first has %d", width,
                        arena->width);
    }
    for (int32_t x = 0; x < width; x++) {
        const char *letter = strchr(terrain_letters, entry->value[x]);
        arena->terrain[arena->height][x] =
            letter == NULL ? TERRAIN_WALL : (Terrain)(letter - terrain_letters);
    }
    arena->width = width;
    reading->rows[arena->height++] = entry->place;
    return true;
}

static bool read_rect(const IniEntry words[4], CellRect *rect, Faults *faults) {
    return ini_int(&words[0], 0, MAX_ARENA_WIDTH - 1, &rect->x, faults) &&
           ini_int(&words[1], 0, MAX_ARENA_HEIGHT - 1, &rect->y, faults) &&
           ini_int(&words[2], 1, MAX_ARENA_WIDTH, &rect->width, faults) &&
           ini_int(&words[3], 1, MAX_ARENA_HEIGHT, &rect->height, faults);
}

static bool read_home(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    IniWords words;
    ini_split(entry, &words);
    if (words.count != 4) {
        return fault_at(faults, entry->place, "home is written LEFT TOP WIDTH HEIGHT");
    }
    return read_rect(words.items, value, faults);
}

static bool read_tower(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    ArenaReading *reading = value;
    if (reading->arena.tower_count == MAX_TOWERS) {
        return fault_at(faults, entry->place, "a side has at most %d towers", MAX_TOWERS);
    }
    reading->towers[reading->arena.tower_count] = entry->place;
    TowerSite *site = &reading->arena.towers[reading->arena.tower_count++];
    IniWords words;
    ini_split(entry, &words);
    const bool has_pocket =
        words.count == 8 && text_equal_ignoring_case(words.items[3].value, "pocket");
    if (words.count != 3 && !has_pocket) {
        return fault_at(faults, entry->place,
                        "tower is written UNIT X Y, and then maybe pocket LEFT TOP WIDTH HEIGHT");
    }
    return reference_read(reader->rules, SECTION_UNIT, &words.items[0], &site->unit, faults) &&
           ini_int(&words.items[1], 0, MAX_ARENA_WIDTH - 1, &site->cell.x, faults) &&
           ini_int(&words.items[2], 0, MAX_ARENA_HEIGHT - 1, &site->cell.y, faults) &&
           (!has_pocket || read_rect(words.items + 4, &site->pocket, faults));
}

static const char *const directions[] = {"up", "right", NULL};

static const IniField fields[] = {
    {INI_KEY("name", FIELD_TEXT, ArenaReading, arena.name), .max = TITLE_SIZE},
    {INI_KEY("about", FIELD_TEXT, ArenaReading, arena.about), .max = ABOUT_SIZE},
    {INI_KEY("looks", FIELD_ID, ArenaReading, arena.looks), .max = ID_SIZE},
    {INI_KEY("forward", FIELD_WORD, ArenaReading, direction), .words = directions},
    {INI_KEY("home", FIELD_CUSTOM, ArenaReading, arena.home), .read = read_home, .required = true},
    {.key = "tower", .type = FIELD_CUSTOM, .read = read_tower, .required = true, .repeats = true},
    {.key = "row", .type = FIELD_CUSTOM, .read = read_row, .required = true, .repeats = true},
};

static ArenaReading reading_defaults(const Arena *arena) {
    ArenaReading reading = {0};
    memcpy(reading.arena.id, arena->id, sizeof reading.arena.id);
    name_from_id(reading.arena.name, arena->id);
    return reading;
}

static bool is_inside(const Arena *arena, CellRect rect) {
    return rect.x + rect.width <= arena->width && rect.y + rect.height <= arena->height;
}

static bool rects_overlap(CellRect a, CellRect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool is_dry_land(const Arena *arena, CellRect rect) {
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            if (arena->terrain[y][x] == TERRAIN_WATER || arena->terrain[y][x] == TERRAIN_WALL) {
                return false;
            }
        }
    }
    return true;
}

static bool check_symmetry(const ArenaReading *reading, Faults *faults) {
    const Arena *arena = &reading->arena;
    for (int32_t y = 0; y < arena->height; y++) {
        for (int32_t x = 0; x < arena->width; x++) {
            const Cell other = arena_cell_for(arena, SIDE_RED, (Cell){x, y});
            if (arena->terrain[y][x] != arena->terrain[other.y][other.x]) {
                return fault_at(faults, reading->rows[y],
                                "the arena is not symmetric: column %d is '%c' here, but its "
                                "reflection, column %d on line %d, is '%c'",
                                x, terrain_letters[arena->terrain[y][x]], other.x,
                                reading->rows[other.y].line,
                                terrain_letters[arena->terrain[other.y][other.x]]);
            }
        }
    }
    return true;
}

static const char *tower_fault(const Rules *rules, const Arena *arena, int32_t index) {
    const TowerSite *site = &arena->towers[index];
    const CellRect rect = tower_rect(rules, site);
    if (rules->units[site->unit].tower == TOWER_NONE) {
        return "this unit needs 'tower = princess' or 'tower = king'";
    }
    if (!is_inside(arena, rect) || !is_inside(arena, site->pocket)) {
        return "the tower or its pocket reaches outside the arena";
    }
    if (!is_dry_land(arena, rect)) {
        return "the tower stands in water or a wall";
    }
    for (int32_t i = 0; i <= index; i++) {
        const CellRect other = tower_rect(rules, &arena->towers[i]);
        if ((i < index && rects_overlap(rect, other)) ||
            rects_overlap(rect, rect_reflected(arena, other))) {
            return "the tower overlaps another, or one of red's";
        }
    }
    return NULL;
}

static bool check_towers(const RulesReader *reader, const ArenaReading *reading) {
    int32_t kings = 0;
    for (int32_t i = 0; i < reading->arena.tower_count; i++) {
        const char *fault = tower_fault(reader->rules, &reading->arena, i);
        if (fault != NULL) {
            return fault_at(reader->faults, reading->towers[i], "%s", fault);
        }
        kings += reader->rules->units[reading->arena.towers[i].unit].tower == TOWER_KING;
    }
    return kings == 1 ||
           fault_at(reader->faults, reading->towers[0], "a side needs one king, not %d", kings);
}

static bool check_arena(const RulesReader *reader, const IniSection *section,
                        const ArenaReading *reading) {
    const Arena *arena = &reading->arena;
    if (arena->height < MIN_ARENA_SIZE) {
        return fault_at(reader->faults, reading->rows[0], "an arena has at least %d rows",
                        MIN_ARENA_SIZE);
    }
    if (!check_symmetry(reading, reader->faults)) {
        return false;
    }
    if (!is_inside(arena, arena->home)) {
        return fault_at(reader->faults, ini_place(section, "home"),
                        "home reaches outside the arena");
    }
    if (rects_overlap(arena->home, rect_reflected(arena, arena->home))) {
        return fault_at(reader->faults, ini_place(section, "home"), "blue's home overlaps red's");
    }
    return check_towers(reader, reading);
}

void arena_read(RulesReader *reader, const IniSection *section, int32_t index) {
    ArenaReading reading = reading_defaults(&reader->rules->arenas[index]);
    if (ini_read_fields(section, fields, COUNT_OF(fields), &reading, reader, reader->faults)) {
        check_arena(reader, section, &reading);
    }
    reading.arena.forward = reading.direction == 0 ? (Cell){0, -1} : (Cell){1, 0};
    reader->rules->arenas[index] = reading.arena;
}

void check_crossing(RulesReader *reader, const IniSection *section, const Arena *arena) {
    const Rules *rules = reader->rules;
    bool tried[MAX_TROOP_SIZE + 1] = {false};
    for (const UnitKind *unit = rules->units; unit < rules->units + rules->unit_count; unit++) {
        if (unit->body != BODY_GROUND || tried[unit->size]) {
            continue;
        }
        tried[unit->size] = true;
        if (!arena_can_be_crossed(rules, arena, unit->size)) {
            fault_at(reader->faults, section->place,
                     "arena %s cannot be crossed: a troop of size %d, such as %s, cannot walk from "
                     "every cell of its home to every enemy tower",
                     arena->id, unit->size, unit->id);
            return;
        }
    }
}

static void write_rect(const char *before, CellRect rect, Text *text) {
    text_format(text, "%s %d %d %d %d", before, rect.x, rect.y, rect.width, rect.height);
}

void arena_row_text(const Arena *arena, int32_t y, char row[ARENA_ROW_SIZE]) {
    for (int32_t x = 0; x < arena->width; x++) {
        row[x] = terrain_letters[arena->terrain[y][x]];
    }
    row[arena->width] = '\0';
}

void arena_write(const Rules *rules, int32_t index, Text *text) {
    const Arena *arena = &rules->arenas[index];
    const ArenaReading defaults = reading_defaults(arena);
    const ArenaReading reading = {.arena = *arena, .direction = arena->forward.x};
    ini_write_fields(fields, COUNT_OF(fields), &reading, &defaults, text);
    write_rect("home =", arena->home, text);
    for (const TowerSite *site = arena->towers; site < arena->towers + arena->tower_count; site++) {
        text_format(text, "\ntower = %s %d %d", rules->units[site->unit].id, site->cell.x,
                    site->cell.y);
        if (site->pocket.width > 0) {
            write_rect(" pocket", site->pocket, text);
        }
    }
    text_add(text, "\n");
    for (int32_t y = 0; y < arena->height; y++) {
        char row[ARENA_ROW_SIZE];
        arena_row_text(arena, y, row);
        ini_write(text, "row", row);
    }
}
