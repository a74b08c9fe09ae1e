#include "tests/support/released_stores.hpp"

#include "firmware/store/game_file.hpp"

namespace kiroku::test {

void write_version_one(const std::filesystem::path& folder, const char* more) {
    std::filesystem::create_directories(folder);
    sqlite::Database database(GameFile::in(folder), sqlite::Access::write);
    database.execute(R"sql(
        PRAGMA application_id = 1265201775; PRAGMA user_version = 1;
        CREATE TABLE games (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
        CREATE TABLE summaries (id INTEGER PRIMARY KEY, date TEXT, played_at TEXT, black TEXT, white TEXT, size INTEGER,
            moves INTEGER, result TEXT, rules TEXT, komi REAL, handicap INTEGER, is_listed INTEGER, is_to_send INTEGER, uid TEXT);
        CREATE INDEX summaries_by_uid ON summaries (uid);
        CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
        PRAGMA journal_mode = WAL;
        INSERT INTO summaries VALUES (1, '2026-03-14', '', 'Kuro', 'Shiro', 9, 3, 'B+T', 'aga', 0.5, 2, 1, 1, 'u');
        INSERT INTO games VALUES (1, '{"id":1,"uid":"u","edition":4,"delivered":0,"deleted":false,"date":"2026-03-14",
            "table":"","record":{"size":9,"terms":{"rules":"aga","handicap":2,"black":"Kuro","white":"Shiro",
            "black_rank":"5k","white_rank":"1d","event":"Open","round":"2","time":"1m+3x10s","first_capture":false,
            "opponent":"","level":10,"black_seat":0},"setup":{"B":["gc","cg"],"W":[]},"extra_prisoners":{"B":1,"W":0},
            "territory":{"B":[],"W":[]},"entries":[{"move":"Wcc","guessed":true,"left":{"seconds":60,"count":0}},
            {"move":"B","inferred":true},{"move":"Wgg","vouched":true}],"variations":["Wcc Bee "],"result":"B+T"}}');
        INSERT INTO state VALUES (1, '{"game":1,"preferences":{"mode":"teaching","estimate":false,"seat":2,"sound":false},
            "bookmark":{"phase":"finished","resumed_at":0,"size":9,"seen":{"B":["gc","cg"],"W":["cc","gg"]},
            "overlooked":[],"disowned":[],"clock":{"time":"1m+3x10s","paused":false,"B":{"seconds":0,"count":1},
            "W":{"seconds":60,"count":0}}}}');)sql");
    database.execute(more);
}

void write_version_two(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    sqlite::Database(GameFile::in(folder), sqlite::Access::write).execute(R"sql(
        PRAGMA application_id = 1265201775; PRAGMA user_version = 2;
        CREATE TABLE games (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
        INSERT INTO games VALUES(1,'{"format":2,"id":1,"uid":"wjard6rxcsps8zr7vvs8","edition":6,
            "delivered":0,"date":"2026-12-25","table":"","deleted":false,"record":{"size":9,
            "terms":{"rules":"japanese","handicap":0,"black":"","white":"","black_rank":"","white_rank":"",
            "event":"","round":"","time":"1m+3x10s","first_capture":false,"opponent":"","level":10,
            "black_seat":0},"setup":{"B":[],"W":[]},"extra_prisoners":{"B":0,"W":0},"territory":{"B":[],"W":[]},
            "entries":[{"move":"Bdc","id":1,"when":[2.0,2.5],"vouched":true,"left":{"seconds":60.0,
            "count":0}},{"move":"Wgg","id":2,"when":[4.0,4.5],"left":{"seconds":58.0,"count":0}},{"move":"Bcg",
            "id":3,"when":[6.0,6.5],"left":{"seconds":58.0,"count":0}}]},"last_play":3,
            "history":[{"edit":{"relocate":{"number":1,"to":"dc"}},"by":"buttons","old_plays":{"after":0,
            "removed":[{"move":"Bcc","id":1,"when":[2.0,2.5],"left":{"seconds":60.0,"count":0}}],"added":[1]}}],
            "log_size":554}');
        CREATE TABLE summaries (id INTEGER PRIMARY KEY, date TEXT, played_at TEXT, black TEXT, white TEXT, size INTEGER,
                moves INTEGER, result TEXT, rules TEXT, komi REAL, handicap INTEGER, is_listed INTEGER, is_to_send INTEGER,
                uid TEXT, edition INTEGER);
        INSERT INTO summaries VALUES(1,'2026-12-25','','','',9,3,'','japanese',6.5,0,1,0,'wjard6rxcsps8zr7vvs8',6);
        CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
        INSERT INTO state VALUES(1,'{"format":2,"game":1,"preferences":{"mode":"club","estimate":false,
            "seat":0,"sound":true},"bookmark":{"time":8.0,"loose":[{"point":"cc","stone":"B","known":true,
            "since":[8.0,8.0],"last_seen":8.0,"standing":"disowned"},{"point":"dc","known":true,"last_seen":8.0,
            "touched":true,"standing":"awaited"}],"clock":{"time":"1m+3x10s","paused":false,"B":{"seconds":58.0,
            "count":0},"W":{"seconds":56.5,"count":0}}}}');
        CREATE TABLE inputs (uid TEXT NOT NULL, start INTEGER NOT NULL, bytes BLOB NOT NULL);
        INSERT INTO inputs VALUES('wjard6rxcsps8zr7vvs8',0,CAST(X'02c003' ||
            '{"opening":{"time":0.0,"cadence":"video","seed":0,"preferences":{"mode":"club","estimate":false,"sea' ||
            't":0,"sound":true},"game":{"deleted":false,"record":{"size":19,"terms":{"rules":"japanese","handicap' ||
            '":0,"black":"","white":"","black_rank":"","white_rank":"","event":"","round":"","time":"1m+3x10s","f' ||
            'irst_capture":false,"opponent":"","level":10,"black_seat":0},"setup":{"B":[],"W":[]},"extra_prisoner' ||
            's":{"B":0,"W":0},"territory":{"B":[],"W":[]}}}}}' AS BLOB));
        INSERT INTO inputs VALUES('wjard6rxcsps8zr7vvs8',451,X'a11f0900');
        INSERT INTO inputs VALUES('wjard6rxcsps8zr7vvs8',455,X'07');
        INSERT INTO inputs VALUES('wjard6rxcsps8zr7vvs8',456,X'0b01095007520007');
        INSERT INTO inputs VALUES('wjard6rxcsps8zr7vvs8',464,X'0b0109f00107a40007');
        INSERT INTO inputs VALUES('wjard6rxcsps8zr7vvs8',473,X'0b0109e00107520007');
        INSERT INTO inputs VALUES('wjard6rxcsps8zr7vvs8',482,CAST(X'0b0245' ||
            '{"order":{"by":"buttons","edit":{"relocate":{"number":1,"to":"dc"}}}}' AS BLOB));
        CREATE TABLE set_aside (id INTEGER NOT NULL, json TEXT, cause TEXT NOT NULL);
        CREATE INDEX summaries_by_uid ON summaries (uid);)sql");
}

}  // namespace kiroku::test
