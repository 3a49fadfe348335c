#include "forms.h"

static void write_room(ByteWriter *writer, const RoomOptions *room) {
    write_count(writer, room->mode);
    write_count(writer, room->arena);
    write_count(writer, room->delay);
    write_count(writer, room->wait_ms);
    write_count(writer, (int32_t)room->play.format);
    write_count(writer, max_i32(room->play.best_of, 1));
    write_count(writer, room->players);
    write_count(writer, (int32_t)room->bot);
    write_flag(writer, room->play.bans);
    write_flag(writer, room->no_spectators);
    write_flag(writer, room->party);
    write_flag(writer, room->quick_start);
}

static void read_room(ByteReader *reader, RoomOptions *room) {
    room->mode = read_below(reader, MAX_MODES);
    room->arena = read_below(reader, MAX_ARENAS);
    room->delay = read_below(reader, NET_MAX_DELAY + 1);
    room->wait_ms = read_below(reader, NET_MAX_WAIT_MS + 1);
    room->play.format = (Format)read_below(reader, FORMAT_KNOCKOUT + 1);
    room->play.best_of = read_below(reader, MAX_BEST_OF + 1);
    room->players = read_below(reader, ROOM_MAX_PLAYERS + 1);
    room->bot = (BotLevel)read_below(reader, BOT_LEVEL_COUNT);
    room->play.bans = read_flag(reader);
    room->no_spectators = read_flag(reader);
    room->party = read_flag(reader);
    room->quick_start = read_flag(reader);
    reader->failed |= room->play.best_of % 2 == 0;
}

void order_write(ByteWriter *writer, const DeskOrder *order, const PasswordKey *password) {
    write_count(writer, (int32_t)order->kind);
    if (order->kind == ORDER_QUICK) {
        write_text(writer, order->mode_id);
    } else if (order->kind == ORDER_OPEN) {
        write_room(writer, &order->room);
        write_flag(writer, order->listed);
        write_flag(writer, order->has_seed);
        write_u64(writer, order->seed);
        password_key_write(writer, password);
        write_count(writer, (int32_t)order->room.pack.size);
    }
}

bool order_read(ByteReader *reader, DeskOrder *order, PasswordKey *password) {
    *order = (DeskOrder){.kind = (OrderKind)read_below(reader, ORDER_QUICK + 1)};
    *password = (PasswordKey){0};
    if (order->kind == ORDER_QUICK) {
        read_text(reader, order->mode_id, sizeof order->mode_id);
    } else if (order->kind == ORDER_OPEN) {
        read_room(reader, &order->room);
        order->listed = read_flag(reader);
        order->has_seed = read_flag(reader);
        order->seed = read_u64(reader);
        *password = password_key_read(reader);
        const size_t size = (size_t)read_below(reader, DESK_MAX_PACK + 1);
        order->room.pack = (PackBytes){read_bytes(reader, size), size};
        return !reader->failed;
    }
    return read_whole(reader);
}

static void write_way_in(ByteWriter *writer, uint16_t room, InviteSecret secret) {
    write_u16(writer, room);
    write_u64(writer, secret.bits);
}

// Both must fit an invite's code.
static void read_way_in(ByteReader *reader, uint16_t *room, InviteSecret *secret) {
    *room = read_u16(reader);
    secret->bits = read_u64(reader);
    reader->failed |= *room == 0 || *room > MAX_INVITE_ROOM || secret->bits == 0 ||
                      secret->bits >> (uint32_t)INVITE_SECRET_BITS != 0;
}

void ticket_write(ByteWriter *writer, const DeskTicket *ticket) {
    write_way_in(writer, ticket->room, ticket->secret);
    write_bytes(writer, ticket->key.bytes, KEY_SIZE);
    write_u32(writer, ticket->public_ip);
}

DeskTicket ticket_read(ByteReader *reader) {
    DeskTicket ticket = {0};
    read_way_in(reader, &ticket.room, &ticket.secret);
    key_read(reader, ticket.key.bytes);
    ticket.public_ip = read_u32(reader);
    reader->failed |= ticket.public_ip != 0 && !ip_is_one_machine(ticket.public_ip);
    return ticket;
}

static void write_listed_room(ByteWriter *writer, const ListedRoom *room) {
    write_way_in(writer, room->room, room->secret);
    write_text(writer, room->owner);
    write_text(writer, room->mode);
    write_count(writer, room->players);
    write_count(writer, room->matches);
    write_flag(writer, room->has_space);
    write_flag(writer, room->locked);
    write_flag(writer, room->spectators_allowed);
    write_flag(writer, room->party);
    write_flag(writer, room->custom_rules);
    mod_list_write(writer, &room->mods, MOD_LIST_BYTES);
}

static void read_listed_room(ByteReader *reader, ListedRoom *room) {
    read_way_in(reader, &room->room, &room->secret);
    read_text(reader, room->owner, sizeof room->owner);
    read_text(reader, room->mode, sizeof room->mode);
    room->players = read_count(reader);
    room->matches = read_count(reader);
    room->has_space = read_flag(reader);
    room->locked = read_flag(reader);
    room->spectators_allowed = read_flag(reader);
    room->party = read_flag(reader);
    room->custom_rules = read_flag(reader);
    mod_list_read(reader, &room->mods);
}

static void add_part(Text *text, Packet *part) {
    text_add_bytes(text, (const char *)part->bytes, part->writer.size);
    packet_start(part);
}

void listing_send(Letters *letters, const DeskListing *listing) {
    Text text = {0};
    Packet part;
    ByteWriter *writer = packet_start(&part);
    write_count(writer, FORM_LISTING);
    write_count(writer, listing->players);
    write_count(writer, listing->mode_count);
    for (int32_t i = 0; i < listing->mode_count; i++) {
        write_text(writer, listing->modes[i].id);
        write_text(writer, listing->modes[i].name);
        write_count(writer, listing->modes[i].waiting);
        add_part(&text, &part);
    }
    write_count(writer, listing->room_count);
    add_part(&text, &part);
    for (int32_t i = 0; i < listing->room_count; i++) {
        write_listed_room(writer, &listing->rooms[i]);
        add_part(&text, &part);
    }
    letters_end(letters, text_string(&text), text.size);
    text_free(&text);
}

void listing_read(ByteReader *reader, DeskListing *listing) {
    listing->players = read_count(reader);
    listing->mode_count = read_below(reader, MAX_MODES + 1);
    for (int32_t i = 0; i < listing->mode_count; i++) {
        ListedMode *mode = &listing->modes[i];
        read_text(reader, mode->id, sizeof mode->id);
        read_text(reader, mode->name, sizeof mode->name);
        mode->waiting = read_count(reader);
    }
    listing->room_count = read_below(reader, DESK_LISTED_ROOMS + 1);
    for (int32_t i = 0; i < listing->room_count; i++) {
        read_listed_room(reader, &listing->rooms[i]);
    }
}
