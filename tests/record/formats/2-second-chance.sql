-- A record of format 2, with made-up pupils, left in the middle of a second chance on devices. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES(1,'My class');
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    utc REAL NOT NULL,
    at REAL NOT NULL,
    command_id TEXT,
    body TEXT NOT NULL
);
INSERT INTO "events" VALUES(1,1,1.78825320276000022893e+09,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"everyone_plays","teams":false,"minutes":20,"strictness":"standard","word_sheet":false,"warm_up":false,"word_bank":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"late_tap_seconds":2,"mode":"first","at_tables":false,"ready_seconds":20,"offer_seconds":10,"grace_seconds":20,"reveal_seconds":15,"squares":30,"draw_seconds":60,"hint_seconds":20,"own_team_guesses":false,"rounds":1,"at_once_seconds":120,"in_turn_seconds":45,"guess_seconds":45,"private_screen":false,"way":"draw","words":4,"by_itself":false,"answer_seconds":20,"letter_seconds":10,"board_seconds":40},"sides":[[1],[2],[3],[4]],"deck":"Words 2026-09-01","language":"en","words":[{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""}],"cards":[],"categories":{},"board":[],"sheet":[],"drawn_before":{},"drawn":{},"met":{},"seed":258459986150264}');
INSERT INTO "events" VALUES(2,1,1.78825320276000022893e+09,0.0,NULL,'{"type":"Seated","pupil":1,"device":1900310470}');
INSERT INTO "events" VALUES(3,1,1.78825320276000022893e+09,0.0,NULL,'{"type":"Seated","pupil":2,"device":341416408}');
INSERT INTO "events" VALUES(4,1,1.78825320276000022893e+09,0.0,NULL,'{"type":"Seated","pupil":3,"device":811384419}');
INSERT INTO "events" VALUES(5,1,1.78825320276000022893e+09,0.0,NULL,'{"type":"Seated","pupil":4,"device":1214176577}');
INSERT INTO "events" VALUES(6,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"StepBegan","step":"draw","seconds":60.0,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(7,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"Dealt","turn":1,"round":1,"side":2,"drawer":3,"card":0,"word":0,"colour":"","entry":{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},"key":"volcano","number":null,"device":811384419,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(8,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"PhaseBegan","turn":1,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(9,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"Dealt","turn":2,"round":1,"side":3,"drawer":4,"card":0,"word":1,"colour":"","entry":{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},"key":"walrus","number":null,"device":1214176577,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(10,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"PhaseBegan","turn":2,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(11,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"Dealt","turn":3,"round":1,"side":1,"drawer":2,"card":0,"word":2,"colour":"","entry":{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},"key":"giraffe","number":null,"device":341416408,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(12,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"PhaseBegan","turn":3,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(13,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"Dealt","turn":4,"round":1,"side":0,"drawer":1,"card":0,"word":3,"colour":"","entry":{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},"key":"trumpet","number":null,"device":1900310470,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(14,1,1.78825320278000020985e+09,1.9999980926513671875e-02,'p11','{"type":"PhaseBegan","turn":4,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(15,1,1.78825320300000023846e+09,2.40000009536743164062e-01,NULL,'{"type":"InkBegan","turn":4}');
INSERT INTO "events" VALUES(16,1,1.78825320322000026708e+09,4.6000003814697265625e-01,'1900310470 p13','{"type":"PhaseBegan","turn":4,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(17,1,1.78825320344000029569e+09,6.80000066757202148437e-01,NULL,'{"type":"InkBegan","turn":3}');
INSERT INTO "events" VALUES(18,1,1.78825320366000032421e+09,9.00000095367431640625e-01,'341416408 p15','{"type":"PhaseBegan","turn":3,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(19,1,1.78825320388000035282e+09,1.12000012397766113281e+00,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(20,1,1.78825320410000038143e+09,1.340000152587890625e+00,'811384419 p17','{"type":"PhaseBegan","turn":1,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(21,1,1.78825320432000041005e+09,1.56000018119812011718e+00,NULL,'{"type":"InkBegan","turn":2}');
INSERT INTO "events" VALUES(22,1,1.78825320454000043866e+09,1.78000020980834960937e+00,'1214176577 p19','{"type":"PhaseBegan","turn":2,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(23,1,1.78825320454000043866e+09,1.78000020980834960937e+00,'1214176577 p19','{"type":"StepBegan","step":"collect","seconds":5,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(24,1,1.78825320559000039096e+09,2.83000016212463378906e+00,NULL,'{"type":"StepBegan","step":"send","seconds":5,"word":1,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(25,1,1.78825320559000039096e+09,2.83000016212463378906e+00,NULL,'{"type":"ShownTo","turn":2,"seats":[{"pupil":2,"side":1,"means":"own_device","device":341416408},{"pupil":1,"side":0,"means":"own_device","device":1900310470},{"pupil":3,"side":2,"means":"own_device","device":811384419}],"tries":3}');
INSERT INTO "events" VALUES(26,1,1.78825320611000037197e+09,3.35000014305114746093e+00,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":1,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(27,1,1.78825320611000037197e+09,3.35000014305114746093e+00,NULL,'{"type":"PhaseBegan","turn":2,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(28,1,1.78825320632000041003e+09,3.56000018119812,'1900310470 p20','{"type":"Guessed","turn":2,"guesser":1,"text":"walrus","verdict":"yes","reason":"exact","device":1900310470}');
INSERT INTO "events" VALUES(29,1,1.78825322637000036236e+09,2.36100001335144042973e+01,NULL,'{"type":"StepBegan","step":"letter","seconds":10.0,"word":1,"again":false,"drawing":2}');
INSERT INTO "events" VALUES(30,1,1.78825322637000036236e+09,2.36100001335144042973e+01,NULL,'{"type":"HintGiven","turn":2,"letter":"w"}');
INSERT INTO "events" VALUES(31,1,1.78825322637000036236e+09,2.36100001335144042973e+01,NULL,'{"type":"PhaseBegan","turn":2,"phase":"guessing","seconds":10.0}');
INSERT INTO "events" VALUES(32,1,1.78825323639000034335e+09,3.36300001144409179678e+01,NULL,'{"type":"TurnEnded","turn":2,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(33,1,1.78825323639000034335e+09,3.36300001144409179678e+01,NULL,'{"type":"StepBegan","step":"reveal","seconds":null,"word":1,"again":false,"drawing":2}');
INSERT INTO "events" VALUES(34,1,1.78825323639000034335e+09,3.36300001144409179678e+01,NULL,'{"type":"Scored","points":{"0":149,"3":33},"total":182}');
INSERT INTO "events" VALUES(35,1,1.78825323640000033377e+09,3.36400001049041748042e+01,'p21','{"type":"StepBegan","step":"send","seconds":5,"word":3,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(36,1,1.78825323640000033377e+09,3.36400001049041748042e+01,'p21','{"type":"ShownTo","turn":4,"seats":[{"pupil":3,"side":2,"means":"own_device","device":811384419},{"pupil":2,"side":1,"means":"own_device","device":341416408},{"pupil":4,"side":3,"means":"own_device","device":1214176577}],"tries":3}');
INSERT INTO "events" VALUES(37,1,1.78825323745000028608e+09,3.46900000572204589852e+01,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":3,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(38,1,1.78825323745000028608e+09,3.46900000572204589852e+01,NULL,'{"type":"PhaseBegan","turn":4,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(39,1,1.78825323766000032427e+09,3.49000000953674316406e+01,'341416408 p22','{"type":"Guessed","turn":4,"guesser":2,"text":"trumpet","verdict":"yes","reason":"exact","device":341416408}');
INSERT INTO "events" VALUES(40,1,1.78825323788000035288e+09,3.51200001239776611323e+01,'811384419 p23','{"type":"Guessed","turn":4,"guesser":3,"text":"trumpet","verdict":"yes","reason":"exact","device":811384419}');
INSERT INTO "events" VALUES(41,1,1.78825323810000038149e+09,3.53400001525878906241e+01,'1214176577 p24','{"type":"Guessed","turn":4,"guesser":4,"text":"trumpet","verdict":"yes","reason":"exact","device":1214176577}');
INSERT INTO "events" VALUES(42,1,1.78825323810000038149e+09,3.53400001525878906241e+01,'1214176577 p24','{"type":"TurnEnded","turn":4,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(43,1,1.78825323810000038149e+09,3.53400001525878906241e+01,'1214176577 p24','{"type":"StepBegan","step":"reveal","seconds":null,"word":3,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(44,1,1.78825323810000038149e+09,3.53400001525878906241e+01,'1214176577 p24','{"type":"Scored","points":{"0":249,"1":149,"2":149,"3":181},"total":728}');
INSERT INTO "events" VALUES(45,1,1.78825323812000036233e+09,3.53600001335144042968e+01,'p25','{"type":"StepBegan","step":"send","seconds":5,"word":2,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(46,1,1.78825323812000036233e+09,3.53600001335144042968e+01,'p25','{"type":"ShownTo","turn":3,"seats":[{"pupil":1,"side":0,"means":"own_device","device":1900310470},{"pupil":3,"side":2,"means":"own_device","device":811384419},{"pupil":4,"side":3,"means":"own_device","device":1214176577}],"tries":3}');
INSERT INTO "events" VALUES(47,1,1.78825323917000031468e+09,3.64100000858306884756e+01,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":2,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(48,1,1.78825323917000031468e+09,3.64100000858306884756e+01,NULL,'{"type":"PhaseBegan","turn":3,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(49,1,1.78825323938000035287e+09,3.66200001239776611332e+01,'1900310470 p26','{"type":"Guessed","turn":3,"guesser":1,"text":"giraffe","verdict":"yes","reason":"exact","device":1900310470}');
INSERT INTO "events" VALUES(50,1,1.78825323960000038148e+09,3.6840000152587890625e+01,'811384419 p27','{"type":"Guessed","turn":3,"guesser":3,"text":"giraffe","verdict":"yes","reason":"exact","device":811384419}');
INSERT INTO "events" VALUES(51,1,1.78825323982000041009e+09,3.70600001811981201167e+01,'1214176577 p28','{"type":"Guessed","turn":3,"guesser":4,"text":"giraffe","verdict":"yes","reason":"exact","device":1214176577}');
INSERT INTO "events" VALUES(52,1,1.78825323982000041009e+09,3.70600001811981201167e+01,'1214176577 p28','{"type":"TurnEnded","turn":3,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(53,1,1.78825323982000041009e+09,3.70600001811981201167e+01,'1214176577 p28','{"type":"StepBegan","step":"reveal","seconds":null,"word":2,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(54,1,1.78825323982000041009e+09,3.70600001811981201167e+01,'1214176577 p28','{"type":"Scored","points":{"0":398,"1":249,"2":298,"3":329},"total":1274}');
INSERT INTO "events" VALUES(55,1,1.78825323984000039102e+09,3.70800001621246337894e+01,'p29','{"type":"StepBegan","step":"send","seconds":5,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(56,1,1.78825323984000039102e+09,3.70800001621246337894e+01,'p29','{"type":"ShownTo","turn":1,"seats":[{"pupil":2,"side":1,"means":"own_device","device":341416408},{"pupil":1,"side":0,"means":"own_device","device":1900310470},{"pupil":4,"side":3,"means":"own_device","device":1214176577}],"tries":3}');
INSERT INTO "events" VALUES(57,1,1.78825324089000034337e+09,3.81300001144409179687e+01,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(58,1,1.78825324089000034337e+09,3.81300001144409179687e+01,NULL,'{"type":"PhaseBegan","turn":1,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(59,1,1.78825324110000038147e+09,3.83400001525878906258e+01,'1900310470 p30','{"type":"Guessed","turn":1,"guesser":1,"text":"volcano","verdict":"yes","reason":"exact","device":1900310470}');
INSERT INTO "events" VALUES(60,1,1.78825324132000041009e+09,3.85600001811981201171e+01,'341416408 p31','{"type":"Guessed","turn":1,"guesser":2,"text":"volcano","verdict":"yes","reason":"exact","device":341416408}');
INSERT INTO "events" VALUES(61,1,1.7882532415400004387e+09,3.87800002098083496093e+01,'1214176577 p32','{"type":"Guessed","turn":1,"guesser":4,"text":"volcano","verdict":"yes","reason":"exact","device":1214176577}');
INSERT INTO "events" VALUES(62,1,1.7882532415400004387e+09,3.87800002098083496093e+01,'1214176577 p32','{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(63,1,1.7882532415400004387e+09,3.87800002098083496093e+01,'1214176577 p32','{"type":"StepBegan","step":"reveal","seconds":null,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(64,1,1.7882532415400004387e+09,3.87800002098083496093e+01,'1214176577 p32','{"type":"Scored","points":{"0":547,"1":398,"2":398,"3":477},"total":1820}');
INSERT INTO "events" VALUES(65,1,1.78825324157000041004e+09,3.88100001811981201163e+01,'p33','{"type":"StepBegan","step":"send","seconds":5,"word":1,"again":true,"drawing":2}');
INSERT INTO "events" VALUES(66,1,1.78825324261000037197e+09,3.98500001430511474609e+01,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":1,"again":true,"drawing":2}');
INSERT INTO "events" VALUES(67,1,1.78825324282000041003e+09,4.00600001811981201163e+01,'1900310470 p34','{"type":"Practised","device":1900310470,"verdict":"yes","reason":"exact","points":149}');
INSERT INTO "events" VALUES(68,1,1.788253242840000391e+09,4.0080000162124633789e+01,NULL,'{"type":"Dropped","pupil":1}');
INSERT INTO "events" VALUES(69,1,1.78825324287000036235e+09,4.0110000133514404296e+01,NULL,'{"type":"Dropped","pupil":2}');
INSERT INTO "events" VALUES(70,1,1.78825324289000034327e+09,4.01300001144409179687e+01,NULL,'{"type":"Dropped","pupil":3}');
INSERT INTO "events" VALUES(71,1,1.78825324289000034327e+09,4.01300001144409179687e+01,NULL,'{"type":"Paused","waiting":true}');
INSERT INTO "events" VALUES(72,1,1.78825324291000032424e+09,4.01300001144409179687e+01,NULL,'{"type":"Dropped","pupil":4}');
INSERT INTO "events" VALUES(73,1,1.78825324292000031466e+09,4.01300001144409179687e+01,NULL,'{"type":"Paused","waiting":false}');
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson_id INTEGER NOT NULL REFERENCES lessons,
    class_id INTEGER NOT NULL REFERENCES classes,
    table_number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    utc REAL NOT NULL,
    clock REAL NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "games" VALUES(1,1,1,1,'everyone_plays',1.78825320276000022893e+09,4.01300001144409179687e+01,0);
CREATE TABLE ink (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    turn INTEGER NOT NULL,
    marks TEXT NOT NULL
);
INSERT INTO "ink" VALUES(1,1,4,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B0D8D9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78E6C3E44967D92F304C3ACBFCE2ACBCC32406CE030700EFA42D85');
INSERT INTO "ink" VALUES(2,1,3,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B0D4D9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A789669C5E44967D92F304C3ACBFCE2ACBCC32406CE0307000F732D42');
INSERT INTO "ink" VALUES(3,1,1,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B0DCD9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78962561F2A4B3EC1718269D657E7156DE611203E78103000AE32CFE');
INSERT INTO "ink" VALUES(4,1,2,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B0D2D9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78964D62F2A4B3EC1718269D657E7156DE611203E781030006532CBA');
CREATE TABLE lesson_games (
    lesson_id INTEGER NOT NULL REFERENCES lessons,
    game_id INTEGER NOT NULL REFERENCES games,
    first_utc REAL NOT NULL,
    last_utc REAL NOT NULL,
    PRIMARY KEY (game_id, lesson_id)
);
INSERT INTO "lesson_games" VALUES(1,1,1.78825320276000022893e+09,1.7882532415400004387e+09);
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    utc REAL NOT NULL
);
INSERT INTO "lessons" VALUES(1,1.78825320276000022893e+09);
CREATE TABLE merges (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils
);
CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "preferences" VALUES('checked decks','{"Words 2026-09-01":[]}');
INSERT INTO "preferences" VALUES('locale of class 1','"en"');
INSERT INTO "preferences" VALUES('room','{"class_id":1,"listed":true,"code":"HJCST","key":"A0G-a9wYsJT7","remote":"HoEhPyoR8bjDZ5d5woBD0ox2","port":35965,"locked":false,"scores_hidden":false,"devices":{"1900310470":{"id":1900310470,"token":"wGARWf4XkKfSIgYRY7MAeC44","pupils":[1],"borrowers":[]},"341416408":{"id":341416408,"token":"Pq3O2xEXnlwya__6cQdowZnG","pupils":[2],"borrowers":[]},"811384419":{"id":811384419,"token":"SswezuZMj0lNi7wsJiX1feMW","pupils":[3],"borrowers":[]},"1214176577":{"id":1214176577,"token":"krwnQ_UO3MwWnacEslDXP7_N","pupils":[4],"borrowers":[]}},"removed":[],"admitted":[],"typed":[],"hidden":{},"layout":{"at_tables":false,"size":4,"mode":"everyone","joined_only":false,"by_hand":{},"seed":0.8444218515250481}}');
INSERT INTO "preferences" VALUES('set-up everyone_plays','{"class_name":"","names":"","away":[],"locale":"","deck":"Words 2026-09-01","words":"","language":"en","levels":[],"topics":[],"teams":"","shuffle":false,"own_team_guesses":false,"full_game":false,"word_sheet":false,"private_screen":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"draw","by_itself":false,"strictness":"standard","numbers":{"minutes":"20","draw_seconds":"","answer_seconds":"","letter_seconds":"","board_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""}}');
INSERT INTO "preferences" VALUES('set-up of class 1','{"forms":{"everyone_plays":{"class_name":"","names":"","away":[],"locale":"","deck":"Words 2026-09-01","words":"","language":"en","levels":[],"topics":[],"teams":"","shuffle":false,"own_team_guesses":false,"full_game":false,"word_sheet":false,"private_screen":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"draw","by_itself":false,"strictness":"standard","numbers":{"minutes":"20","draw_seconds":"","answer_seconds":"","letter_seconds":"","board_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""}}},"words":{"deck":"Words 2026-09-01","levels":[],"topics":[]},"saved":[]}');
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    place INTEGER,
    deleted INTEGER
);
INSERT INTO "pupils" VALUES(1,1,'Ana',0,NULL);
INSERT INTO "pupils" VALUES(2,1,'Ben',1,NULL);
INSERT INTO "pupils" VALUES(3,1,'Cy',2,NULL);
INSERT INTO "pupils" VALUES(4,1,'Dee',3,NULL);
CREATE INDEX events_by_game ON events (game_id);
CREATE INDEX ink_by_turn ON ink (game_id, turn);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',4);
INSERT INTO "sqlite_sequence" VALUES('lessons',1);
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
PRAGMA user_version=2;
