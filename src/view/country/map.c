// The country from above.
#include "internal.h"

enum {
    MOST_COLUMNS = CANVAS_COLUMNS + 2 * MAX_MARGIN_COLUMNS + 2,
    ROAD_WIDTH = DOTS / 2,
    DOT_SPACING = DOTS / 2,
    MARCH_MS = 700,
    WILDEST = 144, // of FULL
    RIVER_HALF_WIDTH = DOTS / 2,
};

typedef enum {
    LAYER_TILES,
    LAYER_WOODS,
    LAYER_HILLS,
    LAYER_POOLS,
    LAYER_RIVER,
} MapLayer;

typedef enum {
    GROWTH_GRASS,
    GROWTH_WOODS,
    GROWTH_HILLS,
    GROWTH_WATER,
} Growth;

typedef struct {
    const Country *country;
    Canvas *canvas;
    Box cells;
    int32_t river_y;
    bool cleared[CANVAS_ROWS][MOST_COLUMNS];
    Growth growths[CANVAS_ROWS][MOST_COLUMNS];
} Chart;

static int32_t eased(int32_t share) {
    return share_of(share_of(share, share), 3 * FULL - 2 * share);
}

static int32_t to_grain(int32_t dots) {
    return divide_down(dots + GRAIN / 2, GRAIN) * GRAIN;
}

Point road_point(Road road, int32_t along) {
    const int32_t bend = (scatter(road.from.x, road.to.y) - FULL / 2) * DOTS / (3 * FULL);
    const int32_t across = share_of(road.to.x - road.from.x, (along + eased(along)) / 2);
    return (Point){to_grain(road.from.x + across + share_of(bend, wave(along))),
                   to_grain(road.from.y + share_of(road.to.y - road.from.y, along))};
}

// 0 to FULL, changing smoothly over `span` cells.
static int32_t noise(const Country *country, MapLayer layer, int32_t span, Point cell) {
    const Point corner = {divide_down(cell.x, span), divide_down(cell.y, span)};
    const int32_t across = eased((cell.x - corner.x * span) * FULL / span);
    int32_t edges[2];
    for (int32_t i = 0; i < 2; i++) {
        const int32_t left = country_luck(country, (int32_t)layer, corner.x, corner.y + i);
        const int32_t right = country_luck(country, (int32_t)layer, corner.x + 1, corner.y + i);
        edges[i] = left + share_of(right - left, across);
    }
    return edges[0] +
           share_of(edges[1] - edges[0], eased((cell.y - corner.y * span) * FULL / span));
}

// The middle of the river, which runs straighter where the roads cross it.
static int32_t river_at(const Chart *chart, int32_t x) {
    const int32_t phase = country_luck(chart->country, LAYER_RIVER, 0, 0);
    const int32_t outside = max_i32(abs_i32(x - CANVAS_WIDTH / 2) - 10 * DOTS, 0);
    const int32_t swing = min_i32(DOTS / 6 + outside / 5, 3 * DOTS / 2);
    const int32_t angle = phase + (x + MOST_COLUMNS * DOTS) * FULL / (13 * DOTS);
    return to_grain(chart->river_y + share_of(swing, wave(angle)));
}

static bool is_in_river(const Chart *chart, Point at, int32_t bank) {
    return abs_i32(at.y - river_at(chart, at.x)) <= RIVER_HALF_WIDTH + bank;
}

static Box cell_box(const Chart *chart, int32_t column, int32_t row) {
    return box_cells(chart->cells.x + column, chart->cells.y + row, 1, 1);
}

static void clear_around(Chart *chart, Point at, int32_t reach) {
    for (int32_t y = divide_down(at.y - reach, DOTS); y * DOTS <= at.y + reach; y++) {
        for (int32_t x = divide_down(at.x - reach, DOTS); x * DOTS <= at.x + reach; x++) {
            if (box_contains(chart->cells, (Point){x, y})) {
                chart->cleared[y - chart->cells.y][x - chart->cells.x] = true;
            }
        }
    }
}

// Noise seldom goes near its ends, so shares are measured on the middle of its range.
static bool is_among(int32_t value, Percent share) {
    return share > 0 && value < FULL / 6 + share * (2 * FULL / 3) / WHOLE;
}

// The country is wilder away from the middle, where the roads are.
static Growth choose_growth(const Chart *chart, int32_t column, int32_t row) {
    const Country *country = chart->country;
    const Point cell = {chart->cells.x + column, chart->cells.y + row};
    const Point centre = box_centre(cell_box(chart, column, row));
    const int32_t wild =
        clamp_i32(abs_i32(2 * cell.x + 1 - CANVAS_COLUMNS) - 14, 0, 12) * WILDEST / 12;
    const int32_t rough = country_luck(country, LAYER_TILES, cell.y, cell.x) / 10 - 50;
    if (chart->cleared[row][column] || is_in_river(chart, centre, DOTS / 2)) {
        return GROWTH_GRASS;
    }
    if (is_among(noise(country, LAYER_POOLS, 3, cell) + WILDEST - wild, country->land.wet)) {
        return GROWTH_WATER;
    }
    if (is_among(noise(country, LAYER_HILLS, 6, cell) + rough - wild / 2, country->land.hilly)) {
        return GROWTH_HILLS;
    }
    return is_among(noise(country, LAYER_WOODS, 4, cell) + 2 * rough - wild, country->land.wooded)
               ? GROWTH_WOODS
               : GROWTH_GRASS;
}

static int32_t tile_luck(const Chart *chart, Box box) {
    return country_luck(chart->country, LAYER_TILES, box.x / GRAIN, box.y / GRAIN);
}

static void draw_ripple(const Chart *chart, Box box) {
    const GroundArt *art = &chart->country->land.water;
    const int32_t luck = tile_luck(chart, box);
    const int32_t swell = wave(cycle(country_stepped_time(chart->country), 2600) + luck / 3 +
                               (MOST_COLUMNS - box.x / DOTS) * 110);
    if (luck < art->cover * 10) {
        canvas_glyph(chart->canvas, box, glyphs_pick(&art->glyphs, luck + (swell > 600)),
                     colour_mix(country_colour(chart->country, art->paper),
                                country_colour(chart->country, art->ink), 50 + swell / 35));
    }
}

static void draw_sprout(const Chart *chart, Box box, const GroundArt *art, int32_t luck) {
    if (luck < art->cover * 10) {
        const Box place = {box.x + luck % 3 * GRAIN, box.y + luck / 3 % 3 * GRAIN, GLYPH_MEDIUM,
                           GLYPH_MEDIUM};
        canvas_glyph(chart->canvas, place, glyphs_pick(&art->glyphs, luck / 9),
                     country_colour(chart->country, art->ink));
    }
}

static void draw_ground(const Chart *chart, int32_t column, int32_t row) {
    const LandArt *land = &chart->country->land;
    const Growth growth = chart->growths[row][column];
    const GroundArt *art = growth == GROWTH_WOODS   ? &land->woods
                           : growth == GROWTH_HILLS ? &land->hills
                                                    : &land->grass;
    const Box box = cell_box(chart, column, row);
    const int32_t luck = tile_luck(chart, box);
    canvas_fill(chart->canvas, box,
                colour_scale(country_colour(chart->country, art->paper), 95 + luck % 11));
    if (growth == GROWTH_GRASS) {
        draw_sprout(chart, box, &land->grass, luck);
        draw_sprout(chart, box, &land->flowers, FULL - 1 - luck);
    }
}

static void draw_shore(const Chart *chart, int32_t column, int32_t row) {
    if (chart->growths[row][column] == GROWTH_WATER) {
        const GroundArt *art = &chart->country->land.water;
        draw_rounded(chart->canvas, box_inset(cell_box(chart, column, row), -2 * GRAIN), 2 * GRAIN,
                     colour_mix(country_colour(chart->country, art->paper),
                                country_colour(chart->country, chart->country->land.grass.paper),
                                55));
    }
}

static void draw_pool(const Chart *chart, int32_t column, int32_t row) {
    if (chart->growths[row][column] == GROWTH_WATER) {
        const Box box = cell_box(chart, column, row);
        canvas_fill(chart->canvas, box,
                    country_colour(chart->country, chart->country->land.water.paper));
        draw_ripple(chart, box);
    }
}

static void draw_growth(const Chart *chart, int32_t column, int32_t row) {
    const LandArt *land = &chart->country->land;
    const Growth growth = chart->growths[row][column];
    const Box box = cell_box(chart, column, row);
    const int32_t luck = tile_luck(chart, box);
    const Box place = box_moved(box, (luck % 3 - 1) * GRAIN, -(luck / 3 % 3) * GRAIN);
    if (growth == GROWTH_WOODS && luck < land->woods.cover * 10) {
        const uint32_t glyph = glyphs_pick(&land->woods.glyphs, luck / 9);
        canvas_glyph(chart->canvas, box_moved(place, GRAIN, GRAIN), glyph, colour_fade(SHADE, 45));
        draw_lit_glyph(
            chart->canvas, place, glyph,
            colour_scale(country_colour(chart->country, land->woods.ink), 75 + luck % 40),
            COLOUR_NONE);
    } else if (growth == GROWTH_HILLS && luck < land->hills.cover * 10) {
        const bool high = luck % 4 != 0 && (column + row) % 2 == 0;
        draw_lit_glyph(
            chart->canvas,
            high ? (Box){place.x - DOTS / 2, place.y - DOTS / 2, 2 * DOTS, 2 * DOTS} : place,
            glyphs_pick(&land->hills.glyphs, luck / 9),
            colour_scale(country_colour(chart->country, land->hills.ink), 80 + luck % 30),
            high ? country_colour(chart->country, land->peaks) : COLOUR_NONE);
    }
}

static void draw_cells(const Chart *chart, void (*draw)(const Chart *, int32_t, int32_t)) {
    for (int32_t row = 0; row < chart->cells.height; row++) {
        for (int32_t column = 0; column < chart->cells.width; column++) {
            draw(chart, column, row);
        }
    }
}

static void draw_river(const Chart *chart) {
    const Colour water = country_colour(chart->country, chart->country->land.water.paper);
    const Box box = box_cells(chart->cells.x, 0, chart->cells.width, 0);
    for (int32_t x = box.x; x < box.x + box.width; x += 2 * GRAIN) {
        const Box strip = {x, river_at(chart, x) - RIVER_HALF_WIDTH, 2 * GRAIN,
                           2 * RIVER_HALF_WIDTH};
        canvas_fill(chart->canvas, (Box){x, strip.y - GRAIN, strip.width, strip.height + 2 * GRAIN},
                    colour_fade(water, 45));
        canvas_fill(chart->canvas, strip, water);
    }
    for (int32_t x = box.x + DOTS / 2; x < box.x + box.width; x += DOTS) {
        draw_ripple(chart, box_around((Point){x, river_at(chart, x)}, DOTS, DOTS));
    }
}

static int32_t road_length(Road road) {
    return max_i32(point_distance(road.from, road.to), DOTS);
}

static void draw_roadbed(const Chart *chart, Road road) {
    const Country *country = chart->country;
    const Colour grass = country_colour(country, country->land.grass.paper);
    const int32_t worn = road.look == ROAD_MISSED ? 30 : WHOLE;
    const Colour earth = colour_mix(grass, country_colour(country, country->land.road.paper), worn);
    const Colour wood =
        colour_mix(grass, country_colour(country, country->land.bridge.paper), worn);
    const Colour plank = colour_mix(grass, country_colour(country, country->land.bridge.ink), worn);
    const int32_t steps = road_length(road) / GRAIN;
    for (int32_t i = 0; i <= steps; i++) {
        const Point at = road_point(road, i * WHOLE_WAY / steps);
        canvas_fill(chart->canvas, box_around(at, ROAD_WIDTH, ROAD_WIDTH), earth);
    }
    for (int32_t i = 0; i <= steps; i++) {
        const Point at = road_point(road, i * WHOLE_WAY / steps);
        if (is_in_river(chart, at, GRAIN)) {
            canvas_fill(chart->canvas, box_around(at, DOTS, GRAIN),
                        at.y / GRAIN % 2 == 0 ? plank : wood);
        }
    }
}

// Dots, which on an open road march towards its end.
static void draw_waymarks(const Chart *chart, Road road) {
    const Country *country = chart->country;
    const Colour colours[] = {
        [ROAD_MISSED] = COLOUR_NONE,
        [ROAD_AHEAD] = colour_fade(country_colour(country, country->land.road.ink), 60),
        [ROAD_BEYOND] = colour_mix(country_colour(country, country->land.road.ink), THEME_TEXT, 70),
        [ROAD_OPEN] = THEME_GOLD,
        [ROAD_TAKEN] = theme_team(true, country->options.colour_blind).light,
    };
    const bool marches = road.look == ROAD_OPEN && !country->options.reduce_flashing;
    const int32_t lead = marches ? cycle(country_stepped_time(country), MARCH_MS) : 0;
    const int32_t size = road.look == ROAD_AHEAD ? GLYPH_SMALL : DOTS / 2;
    const int32_t count = road_length(road) / DOT_SPACING;
    for (int32_t i = 0; i < count && road.look != ROAD_MISSED; i++) {
        canvas_glyph(chart->canvas,
                     box_around(road_point(road, (i * FULL + lead) / count), size, size),
                     glyphs_pick(&country->land.road.glyphs, i), colours[road.look]);
    }
}

static void draw_roads(const Chart *chart, const Road *roads, int32_t count,
                       void (*draw)(const Chart *, Road)) {
    for (RoadLook look = ROAD_MISSED; look <= ROAD_TAKEN; look++) {
        for (int32_t i = 0; i < count; i++) {
            if (roads[i].look == look) {
                draw(chart, roads[i]);
            }
        }
    }
}

void country_draw_map(const Country *country, Canvas *canvas, Box box, int32_t river_y,
                      const Road *roads, int32_t road_count) {
    const int32_t left = divide_down(box.x, DOTS);
    Chart chart = {.country = country,
                   .canvas = canvas,
                   .cells = {left, box.y / DOTS,
                             min_i32((box.x + box.width - 1) / DOTS + 1 - left, MOST_COLUMNS),
                             min_i32(box.height / DOTS, CANVAS_ROWS)},
                   .river_y = river_y};
    for (int32_t i = 0; i < road_count; i++) {
        for (int32_t along = 0; along <= WHOLE_WAY; along += WHOLE_WAY / 20) {
            clear_around(&chart, road_point(roads[i], along),
                         along % WHOLE_WAY == 0 ? 9 * DOTS / 8 : DOTS / 4);
        }
    }
    for (int32_t row = 0; row < chart.cells.height; row++) {
        for (int32_t column = 0; column < chart.cells.width; column++) {
            chart.growths[row][column] = choose_growth(&chart, column, row);
        }
    }
    const Box old_clip = canvas_clip(canvas, box);
    draw_cells(&chart, draw_ground);
    draw_cells(&chart, draw_shore);
    draw_cells(&chart, draw_pool);
    draw_river(&chart);
    draw_cells(&chart, draw_growth);
    draw_roads(&chart, roads, road_count, draw_roadbed);
    draw_roads(&chart, roads, road_count, draw_waymarks);
    canvas_unclip(canvas, old_clip);
}
