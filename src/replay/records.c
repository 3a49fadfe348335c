#include "records.h"

#include "base/version.h"
#include "sim/snapshot.h"

static void write_deck_names(ByteWriter *writer, const Rules *rules, const int32_t *deck,
                             int32_t size) {
    write_varint(writer, (uint32_t)size);
    for (int32_t i = 0; i < size; i++) {
        write_text(writer, rules->cards[deck[i]].name);
    }
}

static void read_deck_names(ByteReader *reader, DeckNames *deck) {
    deck->size = read_below(reader, MAX_DECK + 1);
    for (int32_t i = 0; i < deck->size; i++) {
        read_text(reader, deck->cards[i], sizeof deck->cards[i]);
    }
}

static void write_seat(ByteWriter *writer, const Rules *rules, const LogHeader *header,
                       int32_t seat) {
    const LogPlayer *player = &header->players[seat];
    const SeatSetup *setup = &header->setup.seats[seat];
    const int32_t deck_size = rules->modes[header->setup.mode].deck_size;
    write_varint(writer, player->kind);
    write_text(writer, player->name);
    write_text(writer, player->level);
    write_varint(writer, (uint32_t)deck_size);
    for (int32_t i = 0; i < deck_size; i++) {
        write_varint(writer, (uint32_t)setup->deck[i]);
        write_varint(writer, (uint32_t)setup->order[i]);
    }
    write_deck_names(writer, rules, setup->deck, header->setup.drafting ? 0 : deck_size);
}

static void read_seat(ByteReader *reader, LogSummary *summary, int32_t seat) {
    LogPlayer *player = &summary->header.players[seat];
    SeatSetup *setup = &summary->header.setup.seats[seat];
    player->kind = (PlayerKind)read_below(reader, PLAYER_PEER + 1);
    read_text(reader, player->name, sizeof player->name);
    read_text(reader, player->level, sizeof player->level);
    const int32_t deck_size = read_below(reader, MAX_DECK + 1);
    for (int32_t i = 0; i < deck_size; i++) {
        setup->deck[i] = read_below(reader, MAX_CARDS);
        setup->order[i] = read_below(reader, MAX_DECK);
    }
    read_deck_names(reader, &summary->decks[seat]);
}

void record_write_header(ByteWriter *writer, const Rules *rules, const LogHeader *header) {
    const SimSetup *setup = &header->setup;
    const size_t start = frame_begin(writer, RECORD_HEADER);
    write_varint(writer, SIM_HASH_VERSION);
    write_u64(writer, header->date < 0 ? 0 : (uint64_t)header->date);
    write_u64(writer, header->seed);
    write_flag(writer, header->network);
    write_varint(writer, (uint32_t)header->delay);
    write_varint(writer, header->kind);
    write_text(writer, header->stage);
    write_varint(writer, (uint32_t)setup->mode);
    write_text(writer, rules->modes[setup->mode].name);
    write_varint(writer, (uint32_t)setup->arena);
    write_text(writer, rules->arenas[setup->arena].name);
    write_flag(writer, setup->cheats);
    write_flag(writer, setup->drafting);
    write_varint(writer, (uint32_t)setup->seat_count);
    for (int32_t seat = 0; seat < setup->seat_count; seat++) {
        write_seat(writer, rules, header, seat);
    }
    frame_end(writer, start);
}

static bool read_header_fields(ByteReader *reader, LogSummary *summary) {
    LogHeader *header = &summary->header;
    SimSetup *setup = &header->setup;
    header->date = (int64_t)(read_u64(reader) & (uint64_t)INT64_MAX);
    header->seed = read_u64(reader);
    header->network = read_flag(reader);
    header->delay = read_below(reader, MAX_LOG_DELAY + 1);
    header->kind = (MatchKind)read_below(reader, MATCH_KIND_COUNT);
    read_text(reader, header->stage, sizeof header->stage);
    setup->mode = read_below(reader, MAX_MODES);
    read_text(reader, summary->mode, sizeof summary->mode);
    setup->arena = read_below(reader, MAX_ARENAS);
    read_text(reader, summary->arena, sizeof summary->arena);
    setup->cheats = read_flag(reader);
    setup->drafting = read_flag(reader);
    setup->seat_count = read_below(reader, MAX_SEATS + 1);
    for (int32_t seat = 0; seat < setup->seat_count; seat++) {
        read_seat(reader, summary, seat);
    }
    return !reader->failed && reader_left(reader) == 0 && setup->seat_count >= SIDE_COUNT;
}

bool record_read_header(const uint8_t *bytes, size_t size, LogSummary *summary, size_t *end,
                        Error *error) {
    *summary = (LogSummary){0};
    if (!frame_read_preamble(bytes, size, &summary->has_looks, error)) {
        return false;
    }
    LogRecord record;
    const FrameStatus status = frame_read(bytes, size, PREAMBLE_BYTES, &record);
    if (status == FRAME_CUT) {
        return error_set(error, "the replay is cut short before its first tick");
    }
    if (status == FRAME_DAMAGED || record.kind != RECORD_HEADER) {
        return error_set(error, "the replay's header is damaged");
    }
    const uint32_t hash_version = read_varint(&record.payload);
    if (hash_version > SIM_HASH_VERSION) {
        return error_set(error,
                         "the replay is from a newer Glyph Royale: it has state hash %lu, and "
                         "version %s knows state hash %d",
                         (unsigned long)hash_version, GAME_VERSION, SIM_HASH_VERSION);
    }
    *end = record.end;
    return read_header_fields(&record.payload, summary) ||
           error_set(error, "the replay's header is damaged");
}

void record_write_step(ByteWriter *writer, const CommandList *commands, const SimState *after,
                       bool with_hash) {
    const int32_t count = commands == NULL ? 0 : commands->count;
    write_varint(writer, (uint32_t)after->tick);
    write_varint(writer, (uint32_t)count);
    for (int32_t i = 0; i < count; i++) {
        command_write(writer, &commands->items[i]);
    }
    write_varint(writer, with_hash);
    if (with_hash) {
        write_u64(writer, sim_hash(after));
    }
}

bool record_read_step(ByteReader *reader, Ticks *number, LogTick *tick) {
    *number = read_below(reader, MAX_MATCH_TICKS + 2);
    tick->commands.count = read_below(reader, MAX_TICK_COMMANDS + 1);
    for (int32_t i = 0; i < tick->commands.count; i++) {
        if (!command_read(reader, &tick->commands.items[i])) {
            return false;
        }
    }
    tick->has_hash = read_flag(reader);
    tick->hash = tick->has_hash ? read_u64(reader) : 0;
    return !reader->failed;
}

void record_write_outcome(ByteWriter *writer, size_t start, const Rules *rules,
                          const SimState *end) {
    write_varint(writer, end->result);
    write_varint(writer, end->ending);
    write_varint(writer, (uint32_t)end->clock);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        write_varint(writer, (uint32_t)end->armies[side].crowns);
    }
    const Mode *mode = &rules->modes[end->mode];
    const int32_t drafted = mode->deal == DEAL_DRAFT && end->clock > 0 ? end->seat_count : 0;
    write_varint(writer, (uint32_t)drafted);
    for (int32_t seat = 0; seat < drafted; seat++) {
        write_deck_names(writer, rules, end->seats[seat].deck, mode->deck_size);
    }
    write_u16(writer, (uint16_t)(writer->size - start + sizeof(uint16_t) + FRAME_TAIL_BYTES));
}

bool record_read_outcome(ByteReader *reader, LogSummary *summary) {
    summary->result = (Result)read_below(reader, RESULT_DRAW + 1);
    summary->ending = (Ending)read_below(reader, ENDING_COUNT);
    summary->clock = read_below(reader, MAX_MATCH_TICKS + 2);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        summary->crowns[side] = read_below(reader, 2 * MAX_TOWERS + 1);
    }
    const int32_t drafted = read_below(reader, MAX_SEATS + 1);
    for (int32_t seat = 0; seat < drafted; seat++) {
        read_deck_names(reader, &summary->decks[seat]);
    }
    const size_t record_size = read_u16(reader);
    return !reader->failed && record_size == reader->size + FRAME_BYTES &&
           summary->result != RESULT_NONE;
}
