-- A record of format 3, with made-up pupils, from make.py. Never edit it by hand.
BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES(1,'7B');
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    utc REAL NOT NULL,
    at REAL NOT NULL,
    command_id TEXT,
    body TEXT NOT NULL
);
INSERT INTO "events" VALUES(1,1,1.78825320014999985694e+09,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"everyone_plays","way":"hear","minutes":20,"teams":false,"at_tables":false,"mode":"first","strictness":"standard","warm_up":false,"word_bank":false,"word_sheet":false,"private_screen":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"grace_seconds":20,"words":10,"rounds":1,"by_itself":false,"draw_seconds":60,"answer_seconds":20,"letter_seconds":10,"board_seconds":40},"sides":[[1],[2],[3],[4]],"deck":"Words 2026-09-01","language":"en","words":[{"word":"cactus","meaning":"","category":"","level":null,"picture":"1F335","topic":""},{"word":"spider","meaning":"","category":"","level":null,"picture":"1F577","topic":""},{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},{"word":"anchor","meaning":"","category":"","level":null,"picture":"2693","topic":""},{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},{"word":"penguin","meaning":"","category":"","level":null,"picture":"1F427","topic":""},{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},{"word":"pumpkin","meaning":"","category":"","level":null,"picture":"1F383","topic":""},{"word":"tractor","meaning":"","category":"","level":null,"picture":"1F69C","topic":""}],"sheet":[],"drawn_before":{},"drawn":{},"met":{},"need_work":[],"seed":250978919548543,"older":[],"older_for":{},"resting":[]}');
INSERT INTO "events" VALUES(2,1,1.78825320016999983786e+09,1.9999980926513671875e-02,'p2','{"type":"StepBegan","step":"hear","seconds":40.0,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(3,1,1.78825324036999964713e+09,4.02199997901916503914e+01,NULL,'{"type":"StepBegan","step":"boards_up","seconds":4,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(4,1,1.78825324438999962804e+09,4.42399997711181640607e+01,NULL,'{"type":"StepBegan","step":"answer","seconds":null,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(5,1,1.78825324438999962804e+09,4.42399997711181640607e+01,NULL,'{"type":"BoardsShown","word":0,"entry":{"word":"cactus","meaning":"","category":"","level":null,"picture":"1F335","topic":""},"key":"cactus","job":"hear","again":false}');
INSERT INTO "events" VALUES(6,1,1.78825327020999979969e+09,7.00599999427795410138e+01,'p3','{"type":"BoardsMarked","mark":3}');
INSERT INTO "events" VALUES(7,1,1.78825327020999979969e+09,7.00599999427795410138e+01,'p3','{"type":"Scored","points":{},"total":3}');
INSERT INTO "events" VALUES(8,1,1.78825327022999978066e+09,7.00799999237060546866e+01,'p4','{"type":"StepBegan","step":"over","seconds":null,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(9,1,1.78825327022999978066e+09,7.00799999237060546866e+01,'p4','{"type":"GameEnded","finale":"teacher","winners":[]}');
INSERT INTO "events" VALUES(10,2,1.7882532703499996662e+09,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"whats_missing","way":"","minutes":20,"teams":false,"at_tables":false,"mode":"first","strictness":"standard","warm_up":false,"word_bank":false,"word_sheet":false,"private_screen":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"grace_seconds":20,"late_tap_seconds":2,"ready_seconds":20,"reveal_seconds":15,"rounds":2,"at_once_seconds":120,"in_turn_seconds":45,"guess_seconds":45},"sides":[[1],[2],[3],[4]],"deck":"Words 2026-09-01","language":"en","words":[{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},{"word":"pumpkin","meaning":"","category":"","level":null,"picture":"1F383","topic":""},{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},{"word":"tractor","meaning":"","category":"","level":null,"picture":"1F69C","topic":""},{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},{"word":"cactus","meaning":"","category":"","level":null,"picture":"1F335","topic":""},{"word":"spider","meaning":"","category":"","level":null,"picture":"1F577","topic":""},{"word":"anchor","meaning":"","category":"","level":null,"picture":"2693","topic":""},{"word":"penguin","meaning":"","category":"","level":null,"picture":"1F427","topic":""}],"sheet":[],"drawn_before":{},"drawn":{},"met":{"6":1},"need_work":[],"seed":0,"cards":[{"":1},{"":9},{"":5},{"":3},{"":4},{"":0},{"":2},{"":8},{"":6},{"":7}]}');
INSERT INTO "events" VALUES(11,2,1.78825327036999964713e+09,1.9999980926513671875e-02,'p8','{"type":"Dealt","turn":1,"round":1,"side":0,"drawer":1,"word":1,"entry":{"word":"pumpkin","meaning":"","category":"","level":null,"picture":"1F383","topic":""},"key":"pumpkin","number":null,"device":null,"seats":[{"pupil":2,"side":1,"means":"aloud","device":null},{"pupil":3,"side":2,"means":"aloud","device":null},{"pupil":4,"side":3,"means":"aloud","device":null}],"guessing_sides":null,"for_opponents":false,"mode":"first","around":false,"card":0,"colour":""}');
INSERT INTO "events" VALUES(12,2,1.78825327040999960894e+09,5.9999942779541015625e-02,'p10','{"type":"PhaseBegan","turn":1,"phase":"drawing","seconds":45.0}');
INSERT INTO "events" VALUES(13,2,1.7882532704299995899e+09,7.99999237060546875e-02,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(14,2,1.78825327044999957083e+09,9.9999904632568359375e-02,'p12','{"type":"PhaseBegan","turn":1,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(15,2,1.78825327044999957083e+09,9.9999904632568359375e-02,'p12','{"type":"PhaseBegan","turn":1,"phase":"guessing","seconds":45.0}');
INSERT INTO "events" VALUES(16,2,1.78825327046999955175e+09,1.1999988555908203125e-01,'p13','{"type":"Guessed","turn":1,"guesser":4,"text":null,"verdict":"yes","reason":"spoken","device":null}');
INSERT INTO "events" VALUES(17,2,1.78825327046999955175e+09,1.1999988555908203125e-01,'p13','{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(18,2,1.78825327046999955175e+09,1.1999988555908203125e-01,'p13','{"type":"CardWon","side":3,"card":1}');
INSERT INTO "events" VALUES(19,2,1.78825327048999953272e+09,1.39999866485595703125e-01,'p14','{"type":"GameEnded","finale":"teacher","winners":[3]}');
INSERT INTO "events" VALUES(20,3,1.7888580706299993992e+09,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"draw_out","way":"","minutes":20,"teams":false,"at_tables":false,"mode":"first","strictness":"standard","warm_up":false,"word_bank":false,"word_sheet":false,"private_screen":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"grace_seconds":20,"late_tap_seconds":2,"ready_seconds":20,"reveal_seconds":15,"squares":8,"draw_seconds":60,"offer_seconds":10,"hint_seconds":20,"own_team_guesses":false},"sides":[[2],[3],[4],[1]],"deck":"Words 2026-09-08","language":"en","words":[{"word":"cactus","meaning":"","category":"","level":null,"picture":"1F335","topic":""},{"word":"spider","meaning":"","category":"","level":null,"picture":"1F577","topic":""},{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},{"word":"anchor","meaning":"","category":"","level":null,"picture":"2693","topic":""},{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},{"word":"penguin","meaning":"","category":"","level":null,"picture":"1F427","topic":""},{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},{"word":"pumpkin","meaning":"","category":"","level":null,"picture":"1F383","topic":""},{"word":"tractor","meaning":"","category":"","level":null,"picture":"1F69C","topic":""}],"sheet":[],"drawn_before":{"8":[1]},"drawn":{"1":1},"met":{"0":1,"8":1},"need_work":[],"seed":0,"cards":[{"blue":0},{"blue":1},{"blue":2},{"blue":3},{"blue":4},{"blue":5},{"blue":6},{"blue":7},{"blue":8},{"blue":9}],"categories":{"blue":"any word"},"board":["blue","blue","blue","blue","blue","blue","blue","blue"]}');
INSERT INTO "events" VALUES(21,3,1.78885807064999938012e+09,1.9999980926513671875e-02,'p18','{"type":"Rolled","side":0,"number":1}');
INSERT INTO "events" VALUES(22,3,1.78885807064999938012e+09,1.9999980926513671875e-02,'p18','{"type":"PieceMoved","side":0,"square":1}');
INSERT INTO "events" VALUES(23,3,1.78885807064999938012e+09,1.9999980926513671875e-02,'p18','{"type":"Dealt","turn":1,"round":1,"side":0,"drawer":2,"word":0,"entry":{"word":"cactus","meaning":"","category":"","level":null,"picture":"1F335","topic":""},"key":"cactus","number":null,"device":null,"seats":[{"pupil":3,"side":1,"means":"aloud","device":null},{"pupil":4,"side":2,"means":"aloud","device":null},{"pupil":1,"side":3,"means":"aloud","device":null}],"guessing_sides":null,"for_opponents":false,"mode":"first","around":false,"card":0,"colour":"blue"}');
INSERT INTO "events" VALUES(24,3,1.78885807068999934193e+09,5.9999942779541015625e-02,'p20','{"type":"PhaseBegan","turn":1,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(25,3,1.78885807070999932289e+09,7.99999237060546875e-02,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(26,3,1.78885807072999930382e+09,9.9999904632568359375e-02,'p22','{"type":"Guessed","turn":1,"guesser":3,"text":"Löffel","verdict":"no","reason":"different","device":null}');
INSERT INTO "events" VALUES(27,3,1.78885807074999928474e+09,1.1999988555908203125e-01,'p23','{"type":"Guessed","turn":1,"guesser":4,"text":"cactus","verdict":"yes","reason":"exact","device":null}');
INSERT INTO "events" VALUES(28,3,1.78885807074999928474e+09,1.1999988555908203125e-01,'p23','{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":1}');
INSERT INTO "events" VALUES(29,3,1.78885807074999928474e+09,1.1999988555908203125e-01,'p23','{"type":"Released","side":0}');
INSERT INTO "events" VALUES(30,3,1.78885807074999928474e+09,1.1999988555908203125e-01,'p23','{"type":"PieceMoved","side":2,"square":2}');
INSERT INTO "events" VALUES(31,3,1.78885807076999926571e+09,1.39999866485595703125e-01,'p24','{"type":"Rolled","side":1,"number":1}');
INSERT INTO "events" VALUES(32,3,1.78885807076999926571e+09,1.39999866485595703125e-01,'p24','{"type":"PieceMoved","side":1,"square":1}');
INSERT INTO "events" VALUES(33,3,1.78885807076999926571e+09,1.39999866485595703125e-01,'p24','{"type":"Dealt","turn":2,"round":1,"side":1,"drawer":3,"word":1,"entry":{"word":"spider","meaning":"","category":"","level":null,"picture":"1F577","topic":""},"key":"spider","number":null,"device":null,"seats":[{"pupil":2,"side":0,"means":"aloud","device":null},{"pupil":4,"side":2,"means":"aloud","device":null},{"pupil":1,"side":3,"means":"aloud","device":null}],"guessing_sides":null,"for_opponents":false,"mode":"first","around":false,"card":1,"colour":"blue"}');
INSERT INTO "events" VALUES(34,3,1.78885807080999922752e+09,1.79999828338623046875e-01,'p26','{"type":"PhaseBegan","turn":2,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(35,3,1.78885807082999920844e+09,1.9999980926513671875e-01,NULL,'{"type":"InkBegan","turn":2}');
INSERT INTO "events" VALUES(36,3,1.78885807084999918937e+09,2.19999790191650390625e-01,NULL,'{"type":"Paused","waiting":false}');
INSERT INTO "events" VALUES(37,4,1.7888580725899989605e+09,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"quick_recall","way":"devices","minutes":3,"teams":false,"at_tables":false,"mode":"first","strictness":"standard","warm_up":false,"word_bank":false,"word_sheet":false,"private_screen":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"grace_seconds":20,"words":10,"board_seconds":15},"sides":[[1],[2]],"deck":"Words 2026-09-08 (2)","language":"en","words":[{"word":"pumpkin","meaning":"Kürbis","category":"","level":null,"picture":"1F383","topic":""},{"word":"volcano","meaning":"Vulkan","category":"","level":null,"picture":"1F30B","topic":""},{"word":"trumpet","meaning":"Trompete","category":"","level":null,"picture":"1F3BA","topic":""},{"word":"tractor","meaning":"Traktor","category":"","level":null,"picture":"1F69C","topic":""},{"word":"giraffe","meaning":"Giraffe!","category":"","level":null,"picture":"1F992","topic":""},{"word":"walrus","meaning":"Walross","category":"","level":null,"picture":null,"topic":""},{"word":"anchor","meaning":"Anker","category":"","level":null,"picture":"2693","topic":""},{"word":"penguin","meaning":"Pinguin","category":"","level":null,"picture":"1F427","topic":""},{"word":"spider","meaning":"Spinne","category":"","level":null,"picture":"1F577","topic":""},{"word":"cactus","meaning":"Kaktus","category":"","level":null,"picture":"1F335","topic":""}],"sheet":[],"drawn_before":{},"drawn":{"1":1,"2":1},"met":{},"need_work":[],"seed":205428709953004,"older":[],"older_for":{},"then":{}}');
INSERT INTO "events" VALUES(38,4,1.7888580725899989605e+09,0.0,NULL,'{"type":"Seated","pupil":1,"device":995963281}');
INSERT INTO "events" VALUES(39,4,1.7888580725899989605e+09,0.0,NULL,'{"type":"Seated","pupil":2,"device":975908479}');
INSERT INTO "events" VALUES(40,4,1.78885807260999894147e+09,1.9999980926513671875e-02,'p42','{"type":"StepBegan","step":"questions","seconds":180.0,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(41,4,1.78885807281999897953e+09,2.30000019073486328125e-01,'995963281 p43','{"type":"Answered","guesser":1,"beside":[],"word":0,"device":995963281,"text":null,"verdict":"no","reason":"","seconds":0.21,"ends":true}');
INSERT INTO "events" VALUES(42,4,1.78885807303999900814e+09,4.50000047683715820312e-01,'995963281 p44','{"type":"Copied","guesser":1,"beside":[],"word":0,"points":0}');
INSERT INTO "events" VALUES(43,4,1.78885807325999903675e+09,6.700000762939453125e-01,'975908479 p45','{"type":"Answered","guesser":2,"beside":[],"word":7,"device":975908479,"text":"penguin","verdict":"yes","reason":"exact","seconds":0.65,"ends":true}');
INSERT INTO "events" VALUES(44,4,1.78885807328999900814e+09,7.00000047683715820312e-01,'p46','{"type":"StepBegan","step":"over","seconds":null,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(45,4,1.78885807328999900814e+09,7.00000047683715820312e-01,'p46','{"type":"GameEnded","finale":"teacher","winners":[]}');
INSERT INTO "events" VALUES(46,5,1.78885807610999917989e+09,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"everyone_plays","way":"draw","minutes":20,"teams":false,"at_tables":false,"mode":"first","strictness":"standard","warm_up":false,"word_bank":false,"word_sheet":false,"private_screen":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"grace_seconds":20,"words":4,"rounds":1,"by_itself":false,"draw_seconds":60,"answer_seconds":20,"letter_seconds":10,"board_seconds":40},"sides":[[4],[1],[2],[3]],"deck":"Words 2026-09-08 (3)","language":"en","words":[{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""}],"sheet":[],"drawn_before":{},"drawn":{"1":1,"2":1,"3":1},"met":{},"need_work":[],"seed":89002177061538,"older":[{"word":"pumpkin","meaning":"Kürbis","category":"","level":null,"picture":"1F383","topic":""}],"older_for":{"4":[4]},"resting":[]}');
INSERT INTO "events" VALUES(47,5,1.78885807610999917989e+09,0.0,NULL,'{"type":"Seated","pupil":1,"device":609973160}');
INSERT INTO "events" VALUES(48,5,1.78885807610999917989e+09,0.0,NULL,'{"type":"Seated","pupil":2,"device":1561000631}');
INSERT INTO "events" VALUES(49,5,1.78885807610999917989e+09,0.0,NULL,'{"type":"Seated","pupil":3,"device":321890946}');
INSERT INTO "events" VALUES(50,5,1.78885807610999917989e+09,0.0,NULL,'{"type":"Seated","pupil":4,"device":785171071}');
INSERT INTO "events" VALUES(51,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"StepBegan","step":"draw","seconds":60.0,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(52,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"Dealt","turn":1,"round":1,"side":0,"drawer":4,"word":0,"entry":{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},"key":"trumpet","number":null,"device":785171071,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(53,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"PhaseBegan","turn":1,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(54,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"Dealt","turn":2,"round":1,"side":1,"drawer":1,"word":1,"entry":{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},"key":"giraffe","number":null,"device":609973160,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(55,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"PhaseBegan","turn":2,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(56,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"Dealt","turn":3,"round":1,"side":3,"drawer":3,"word":2,"entry":{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},"key":"walrus","number":null,"device":321890946,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(57,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"PhaseBegan","turn":3,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(58,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"Dealt","turn":4,"round":1,"side":2,"drawer":2,"word":3,"entry":{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},"key":"volcano","number":null,"device":1561000631,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(59,5,1.78885807612999916081e+09,1.9999980926513671875e-02,'p60','{"type":"PhaseBegan","turn":4,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(60,5,1.78885807633999919892e+09,2.30000019073486328125e-01,NULL,'{"type":"InkBegan","turn":2}');
INSERT INTO "events" VALUES(61,5,1.78885807655999922753e+09,4.50000047683715820312e-01,'609973160 p62','{"type":"PhaseBegan","turn":2,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(62,5,1.78885807677999925614e+09,6.700000762939453125e-01,NULL,'{"type":"InkBegan","turn":4}');
INSERT INTO "events" VALUES(63,5,1.78885807699999928475e+09,8.90000104904174804687e-01,'1561000631 p64','{"type":"PhaseBegan","turn":4,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(64,5,1.78885807721999931336e+09,1.11000013351440429687e+00,NULL,'{"type":"InkBegan","turn":3}');
INSERT INTO "events" VALUES(65,5,1.78885807743999934197e+09,1.33000016212463378906e+00,'321890946 p66','{"type":"PhaseBegan","turn":3,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(66,5,1.78885807765999937058e+09,1.55000019073486328125e+00,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(67,5,1.7888580778799993992e+09,1.77000021934509277343e+00,'785171071 p68','{"type":"PhaseBegan","turn":1,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(68,5,1.7888580778799993992e+09,1.77000021934509277343e+00,'785171071 p68','{"type":"StepBegan","step":"collect","seconds":5,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(69,5,1.7888580789299993515e+09,2.82000017166137695312e+00,NULL,'{"type":"StepBegan","step":"send","seconds":5,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(70,5,1.7888580789299993515e+09,2.82000017166137695312e+00,NULL,'{"type":"ShownTo","turn":1,"seats":[{"pupil":2,"side":2,"means":"own_device","device":1561000631},{"pupil":3,"side":3,"means":"own_device","device":321890946},{"pupil":1,"side":1,"means":"own_device","device":609973160}],"tries":3}');
INSERT INTO "events" VALUES(71,5,1.78885807944999933238e+09,3.340000152587890625e+00,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(72,5,1.78885807944999933238e+09,3.340000152587890625e+00,NULL,'{"type":"PhaseBegan","turn":1,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(73,5,1.78885807965999937057e+09,3.55000019073486328125e+00,'609973160 p69','{"type":"Guessed","turn":1,"guesser":1,"text":"trumpet","verdict":"yes","reason":"exact","device":609973160}');
INSERT INTO "events" VALUES(74,5,1.78885807987999939918e+09,3.77000021934509277343e+00,'1561000631 p70','{"type":"Guessed","turn":1,"guesser":2,"text":"trumpet","verdict":"yes","reason":"exact","device":1561000631}');
INSERT INTO "events" VALUES(75,5,1.78885809992999935151e+09,2.38200001716613769526e+01,NULL,'{"type":"StepBegan","step":"help","seconds":10.0,"word":0,"again":false,"drawing":1}');
INSERT INTO "events" VALUES(76,5,1.78885809992999935151e+09,2.38200001716613769526e+01,NULL,'{"type":"HintGiven","turn":1,"letter":"t"}');
INSERT INTO "events" VALUES(77,5,1.78885809992999935151e+09,2.38200001716613769526e+01,NULL,'{"type":"PhaseBegan","turn":1,"phase":"guessing","seconds":10.0}');
INSERT INTO "events" VALUES(78,5,1.78885810994999933237e+09,3.38400001525878906254e+01,NULL,'{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(79,5,1.78885810994999933237e+09,3.38400001525878906254e+01,NULL,'{"type":"StepBegan","step":"reveal","seconds":null,"word":0,"again":false,"drawing":1}');
INSERT INTO "events" VALUES(80,5,1.78885810994999933237e+09,3.38400001525878906254e+01,NULL,'{"type":"Scored","points":{"0":67,"1":149,"2":149},"total":365}');
INSERT INTO "events" VALUES(81,5,1.78885810996999931334e+09,3.3860000133514404296e+01,NULL,'{"type":"Paused","waiting":false}');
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
INSERT INTO "games" VALUES(1,1,1,1,'everyone_plays',1.78825320014999985694e+09,7.00799999237060546866e+01,1);
INSERT INTO "games" VALUES(2,1,1,1,'whats_missing',1.7882532703499996662e+09,1.39999866485595703125e-01,1);
INSERT INTO "games" VALUES(3,2,1,1,'draw_out',1.7888580706299993992e+09,2.19999790191650390625e-01,0);
INSERT INTO "games" VALUES(4,2,1,1,'quick_recall',1.7888580725899989605e+09,7.00000047683715820312e-01,1);
INSERT INTO "games" VALUES(5,2,1,1,'everyone_plays',1.78885807610999917989e+09,3.3860000133514404296e+01,0);
CREATE TABLE ink (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    turn INTEGER NOT NULL,
    marks TEXT NOT NULL
);
INSERT INTO "ink" VALUES(1,2,1,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B0D0D9794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A183079D259F60B0C93CE32BF382BEF308981F3C00100B0172C18');
INSERT INTO "ink" VALUES(2,3,1,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B8D0C9794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A183079D259F60B0C93CE32BF382BEF308981F3C00100B0662C19');
INSERT INTO "ink" VALUES(3,3,2,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B8DCC9794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78E6C4E44967D92F304C3ACBFCE2ACBCC32406CE030700EE872D63');
INSERT INTO "ink" VALUES(4,5,2,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8BCD0C9794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78E6D9E44967D92F304C3ACBFCE2ACBCC32406CE030700F0272D7F');
INSERT INTO "ink" VALUES(5,5,4,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8BCD8C9794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A789669DEE44967D92F304C3ACBFCE2ACBCC32406CE0307000FFA2D3C');
INSERT INTO "ink" VALUES(6,5,3,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8BCD4C9794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A7896256CF2A4B3EC1718269D657E7156DE611203E78103000B6A2CF8');
INSERT INTO "ink" VALUES(7,5,1,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8BCDCC9794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78968D6FF2A4B3EC1718269D657E7156DE611203E781030006DA2CB4');
CREATE TABLE lesson_games (
    lesson_id INTEGER NOT NULL REFERENCES lessons,
    game_id INTEGER NOT NULL REFERENCES games,
    first_utc REAL NOT NULL,
    last_utc REAL NOT NULL,
    PRIMARY KEY (game_id, lesson_id)
);
INSERT INTO "lesson_games" VALUES(1,1,1.78825320014999985694e+09,1.78825327020999979969e+09);
INSERT INTO "lesson_games" VALUES(1,2,1.7882532703499996662e+09,1.78825327046999955175e+09);
INSERT INTO "lesson_games" VALUES(2,3,1.7888580706299993992e+09,1.78885807076999926571e+09);
INSERT INTO "lesson_games" VALUES(2,4,1.7888580725899989605e+09,1.78885807325999903675e+09);
INSERT INTO "lesson_games" VALUES(2,5,1.78885807610999917989e+09,1.78885810994999933237e+09);
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    utc REAL NOT NULL
);
INSERT INTO "lessons" VALUES(1,1.78825320014999985694e+09);
INSERT INTO "lessons" VALUES(2,1.7888580706299993992e+09);
CREATE TABLE merges (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils
);
CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "preferences" VALUES('deck of game 1','{"id":"33c39e870269"}');
INSERT INTO "preferences" VALUES('deck of game 2','{"id":"33c39e870269"}');
INSERT INTO "preferences" VALUES('deck of game 3','{"id":"75e505a67e6b"}');
INSERT INTO "preferences" VALUES('deck of game 4','{"id":"b1b5c0b17ccf"}');
INSERT INTO "preferences" VALUES('locale of class 1','"en"');
INSERT INTO "preferences" VALUES('room closes at','1788859873.4499989');
INSERT INTO "preferences" VALUES('deck index','{"33c39e870269":{"name":"Words 2026-09-01","sample":["anchor","cactus","giraffe","penguin","pumpkin","spider","tractor","trumpet","volcano","walrus"],"size":10,"gone":false,"binned":"","versions":[],"pointed_at":true,"sampled":1798621125964636732,"units":{},"looked_at":null,"unread":[]},"75e505a67e6b":{"name":"Words 2026-09-08","sample":["anchor","cactus","giraffe","penguin","pumpkin","spider","tractor","trumpet","volcano","walrus"],"size":10,"gone":false,"binned":"","versions":[],"pointed_at":true,"sampled":1798621126357891911,"units":{},"looked_at":null,"unread":[]},"3e67d609cf2c":{"name":"Sea and land","sample":["anchor","cactus","giraffe","penguin","pumpkin","spider","tractor","trumpet","volcano","walrus"],"size":10,"gone":false,"binned":"","versions":[],"pointed_at":true,"sampled":1798621126965413251,"units":{"426687c2cf22":{"name":"Unit 2","sample":["cactus","penguin","pumpkin","spider","tractor"],"size":5}},"looked_at":0,"unread":[]},"15a09f3767f4":{"name":"beginners-de","sample":["Schlittschuh laufen / eislaufen","apple","das Gras","das Klavier","der Apfel","der Arzt / die Ärztin / der Doktor / die Doktorin","der Garten","der Nebel","der Teller","der Turm","die Spinne","die Waschmaschine","die Zunge","doctor","fog / mist","garden / yard","grass","piano","plate","spider","to skate","tongue","tower","washing machine"],"size":682,"gone":false,"binned":"","versions":[],"pointed_at":true,"sampled":0,"units":{},"looked_at":null,"unread":[]},"b1b5c0b17ccf":{"name":"Words 2026-09-08 (2)","sample":["Anker","Giraffe!","Kaktus","Kürbis","Pinguin","Spinne","Traktor","Trompete","Vulkan","Walross","anchor","cactus","giraffe","penguin","pumpkin","spider","tractor","trumpet","volcano","walrus"],"size":20,"gone":false,"binned":"","versions":[],"pointed_at":true,"sampled":1798621127590385966,"units":{},"looked_at":null,"unread":[]},"c785759ae5e0":{"name":"Words 2026-09-08 (3)","sample":["giraffe","trumpet","volcano","walrus"],"size":4,"gone":false,"binned":"","versions":[],"pointed_at":true,"sampled":1798621128145177317,"units":{},"looked_at":null,"unread":[]}}');
INSERT INTO "preferences" VALUES('room','{"class_id":1,"listed":true,"code":"BJMPS","key":"3wWwCAMDnFBq","remote":"H12Rv9ttf6Tys51BqDfo3JV_","port":8765,"locked":false,"scores_hidden":false,"devices":{"609973160":{"id":609973160,"token":"HztYL9YEVdzWuhpePVyxxe1L","pupils":[1],"borrowers":[]},"1561000631":{"id":1561000631,"token":"QY-E1c92QsDVbIThrrFVornu","pupils":[2],"borrowers":[]},"321890946":{"id":321890946,"token":"_hzZ9P-e0rXZWRlim1jsbYwm","pupils":[3],"borrowers":[]},"785171071":{"id":785171071,"token":"3NYSzDJzQjz_tUrf63aeNDpk","pupils":[4],"borrowers":[]}},"removed":[],"admitted":[],"typed":[],"hidden":{},"layout":{"at_tables":false,"size":4,"mode":"everyone","joined_only":false,"by_hand":{},"seed":0.07374243362872512}}');
INSERT INTO "preferences" VALUES('set-up of class 1','{"last":{"everyone_plays":{"kind":"everyone_plays","form":{"class_name":"","names":"","away":[],"locale":"en","deck":"","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"full_game":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"draw","strictness":"standard","numbers":{"minutes":"20","draw_seconds":"","answer_seconds":"","letter_seconds":"","board_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""},"choices":{}},"words":{"deck":"c785759ae5e0","units":[],"levels":[]},"utc":1788858076.1099992},"whats_missing":{"kind":"whats_missing","form":{"class_name":"","names":"","away":[],"locale":"en","deck":"","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"full_game":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"","strictness":"standard","numbers":{"minutes":"20","rounds":"","in_turn_seconds":"","guess_seconds":"","at_once_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""},"choices":{"word_sheet":""}},"words":{"deck":"33c39e870269","units":[],"levels":[]},"utc":1788253270.3499997},"draw_out":{"kind":"draw_out","form":{"class_name":"","names":"","away":[],"locale":"de","deck":"","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"full_game":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"","strictness":"standard","numbers":{"minutes":"20","squares":"","draw_seconds":"","hint_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""},"choices":{"own_team_guesses":"","word_sheet":""}},"words":{"deck":"3e67d609cf2c","units":["426687c2cf22"],"levels":[]},"utc":1788858071.049999},"quick_recall":{"kind":"quick_recall","form":{"class_name":"","names":"","away":[],"locale":"en","deck":"","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"full_game":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"devices","strictness":"standard","numbers":{"minutes":"3","board_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""},"choices":{}},"words":{"deck":"b1b5c0b17ccf","units":[],"levels":[]},"utc":1788858072.589999}},"words":{"deck":"c785759ae5e0","units":[],"levels":[]},"saved":[{"kind":"draw_out","form":{"class_name":"","names":"","away":[],"locale":"de","deck":"","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"full_game":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"","strictness":"standard","numbers":{"minutes":"20","squares":"","draw_seconds":"","hint_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""},"choices":{"own_team_guesses":"","word_sheet":""}},"words":{"deck":"3e67d609cf2c","units":["426687c2cf22"],"levels":[]},"utc":1788858071.049999},{"kind":"quick_recall","form":{"class_name":"","names":"","away":[],"locale":"en","deck":"","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"full_game":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"devices","strictness":"standard","numbers":{"minutes":"3","board_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""},"choices":{}},"words":{"deck":"15a09f3767f4","units":[],"levels":[]},"utc":1788858071.149999}]}');
INSERT INTO "preferences" VALUES('deck of game 5','{"id":"c785759ae5e0"}');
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
INSERT INTO "sqlite_sequence" VALUES('lessons',2);
INSERT INTO "sqlite_sequence" VALUES('games',5);
COMMIT;
PRAGMA user_version=3;
