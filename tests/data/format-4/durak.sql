BEGIN TRANSACTION;
CREATE TABLE blocks (
	user_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, blocked_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(blocked_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE changes (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	events VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',1,1.79872992543775534627e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"9e34defc7a30e2d0e9cf13a0","name":"Solver"},"version":1,"at":1798729925.4377553},{"type":"SeatTaken","seat":1,"user":{"id":"614527938294b471e748902d","name":"Fedya","bot_level":"STRONG"},"version":1,"at":1798729925.4377553},{"type":"GameStarted","game_id":"e961a95720f4bc3e667ee3dc","version":1,"at":1798729925.4377553}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',2,1.79872992563770699508e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":2,"at":1798729925.637707}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',3,1.79872992663835859299e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10D","target":"9D"},"timed_out":false,"version":3,"at":1798729926.6383586},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9D","defence":"10D"}],"version":3,"at":1798729926.6383586}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',4,1.79872992763861823083e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":4,"at":1798729927.6386182}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',5,1.79872992770337343211e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TRANSFER","card":"AH"},"timed_out":false,"version":5,"at":1798729927.7033734}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',6,1.79872992870372080801e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AD","target":"AC"},"timed_out":false,"version":6,"at":1798729928.7037208}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',7,1.79872992970479893683e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":7,"at":1798729929.704799},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"AC","defence":"AD"},{"attack":"AH","defence":null}],"version":7,"at":1798729929.704799}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',8,1.79872992976321625707e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":8,"at":1798729929.7632163}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',9,1.79872993076499414436e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"KC"},"timed_out":false,"version":9,"at":1798729930.7649941}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',10,1.79872993083932924268e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KD"},"timed_out":false,"version":10,"at":1798729930.8393292}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',11,1.79872993184001398088e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AD","target":"KD"},"timed_out":false,"version":11,"at":1798729931.840014},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"KC","defence":"AC"},{"attack":"KD","defence":"AD"}],"version":11,"at":1798729931.840014},{"type":"GameEnded","game_id":"e961a95720f4bc3e667ee3dc","players":[{"seat":0,"user":{"id":"9e34defc7a30e2d0e9cf13a0","name":"Solver"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"614527938294b471e748902d","name":"Fedya","bot_level":"STRONG"},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"version":11,"at":1798729931.840014}]}');
INSERT INTO "changes" VALUES('125d8dba6ff54be0d42d6054',1,1.79872993192875409128e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"9e34defc7a30e2d0e9cf13a0","name":"Solver"},"version":1,"at":1798729931.928754},{"type":"SeatTaken","seat":1,"user":{"id":"6fb799b9d3ad386136945783","name":"Misha","bot_level":"STRONG"},"version":1,"at":1798729931.928754},{"type":"GameStarted","game_id":"155f3c00e43e3744decd61ba","version":1,"at":1798729931.928754}]}');
INSERT INTO "changes" VALUES('49e769f12e6433b8d46ea0b0',12,1.79872993192875409128e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"9e34defc7a30e2d0e9cf13a0","name":"Solver"},"reason":"MOVED","version":12,"at":1798729931.928754}]}');
INSERT INTO "changes" VALUES('d789e1b0f8f5330886e3d77e',1,1.79872993214203143121e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"dc7a8062d57310f273810e90","name":"Learner"},"version":1,"at":1798729932.1420314},{"type":"SeatTaken","seat":1,"user":{"id":"a30d921de9241978bae75c92","name":"Oleg","is_puppet":true},"version":1,"at":1798729932.1420314},{"type":"GameStarted","game_id":"4110cd8bdd7fddba87891af2","version":1,"at":1798729932.1420314}]}');
INSERT INTO "changes" VALUES('d789e1b0f8f5330886e3d77e',2,1.79872993224097490311e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":true,"version":2,"at":1798729932.240975}]}');
INSERT INTO "changes" VALUES('d789e1b0f8f5330886e3d77e',3,1.79872993233400440215e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":3,"at":1798729932.3340044},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"6S","defence":null}],"version":3,"at":1798729932.3340044},{"type":"GameEnded","game_id":"4110cd8bdd7fddba87891af2","players":[{"seat":0,"user":{"id":"dc7a8062d57310f273810e90","name":"Learner"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"a30d921de9241978bae75c92","name":"Oleg","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"version":3,"at":1798729932.3340044}]}');
INSERT INTO "changes" VALUES('5802c838f0ee76d2eb70edd0',1,1.79872993239290571206e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"dc7a8062d57310f273810e90","name":"Learner"},"version":1,"at":1798729932.3929057},{"type":"SeatTaken","seat":1,"user":{"id":"4b324fa8425e726a9e8722be","name":"Boris","is_puppet":true},"version":1,"at":1798729932.3929057},{"type":"GameStarted","game_id":"51ab9b739e1a1a15e2c096ad","version":1,"at":1798729932.3929057}]}');
INSERT INTO "changes" VALUES('d789e1b0f8f5330886e3d77e',4,1.79872993239290571206e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"dc7a8062d57310f273810e90","name":"Learner"},"reason":"MOVED","version":4,"at":1798729932.3929057}]}');
INSERT INTO "changes" VALUES('5802c838f0ee76d2eb70edd0',2,1.79872993244318413741e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":false,"version":2,"at":1798729932.4431841}]}');
INSERT INTO "changes" VALUES('cd8cd3c15906002076fb6226',1,1.79872993253782200817e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"b3fdfd218a9d20e4efd32221","name":"Host"},"version":1,"at":1798729932.537822}]}');
INSERT INTO "changes" VALUES('cd8cd3c15906002076fb6226',2,1.79872993264219522471e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"fb442434da3a8e70711d54e8","name":"Removed"},"version":2,"at":1798729932.6421952}]}');
INSERT INTO "changes" VALUES('cd8cd3c15906002076fb6226',3,1.7987299327227420807e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"fb442434da3a8e70711d54e8","name":"Removed"},"reason":"REMOVED","version":3,"at":1798729932.722742}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',1,1.7987299332848894596e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"version":1,"at":1798729933.2848895}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',2,1.79872993335274648663e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"},"version":2,"at":1798729933.3527465},{"type":"GameStarted","game_id":"a4efe23681b11f8c6201f300","version":2,"at":1798729933.3527465}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',3,1.79872993349079442022e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":3,"at":1798729933.4907944}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',4,1.79872993353361558914e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AC","target":"9C"},"timed_out":false,"version":4,"at":1798729933.5336156}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',5,1.79872993354124546044e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":5,"at":1798729933.5412455}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',6,1.79872993357743620867e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JS","target":"9S"},"timed_out":false,"version":6,"at":1798729933.5774362}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',7,1.79872993359367847445e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":7,"at":1798729933.5936785}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',8,1.79872993362958264349e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":8,"at":1798729933.6295826},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"9C","defence":"AC"},{"attack":"9S","defence":"JS"},{"attack":"JC","defence":null}],"version":8,"at":1798729933.6295826},{"type":"CardsDrawn","seat":1,"count":3,"version":8,"at":1798729933.6295826}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',9,1.79872993365754532809e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":9,"at":1798729933.6575453}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',10,1.79872993367740702632e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JC","target":"10C"},"timed_out":false,"version":10,"at":1798729933.677407}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',11,1.79872993370962691301e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10H"},"timed_out":false,"version":11,"at":1798729933.709627}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',12,1.79872993372557830804e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KH","target":"10H"},"timed_out":false,"version":12,"at":1798729933.7255783}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',13,1.79872993375751185412e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":13,"at":1798729933.7575119}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',14,1.79872993378172206881e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AC","target":"KC"},"timed_out":false,"version":14,"at":1798729933.781722}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',15,1.79872993380866074558e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":15,"at":1798729933.8086607}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',16,1.79872993382960295674e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":16,"at":1798729933.829603},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"10C","defence":"JC"},{"attack":"10H","defence":"KH"},{"attack":"KC","defence":"AC"},{"attack":"KS","defence":null}],"version":16,"at":1798729933.829603},{"type":"CardsDrawn","seat":1,"count":4,"version":16,"at":1798729933.829603}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',17,1.79872993386151981349e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":17,"at":1798729933.8615198}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',18,1.79872993387740516667e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JD","target":"10D"},"timed_out":false,"version":18,"at":1798729933.8774052}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',19,1.7987299339095768929e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":19,"at":1798729933.909577}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',20,1.79872993393361163137e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KH","target":"JH"},"timed_out":false,"version":20,"at":1798729933.9336116}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',21,1.79872993395774602885e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":21,"at":1798729933.957746}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',22,1.79872993398152613642e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JS","target":"10S"},"timed_out":false,"version":22,"at":1798729933.9815261},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"10D","defence":"JD"},{"attack":"JH","defence":"KH"},{"attack":"10S","defence":"JS"}],"version":22,"at":1798729933.9815261},{"type":"CardsDrawn","seat":1,"count":3,"version":22,"at":1798729933.9815261}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',23,1.79872993399009084699e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":23,"at":1798729933.9900908}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',24,1.79872993400774645799e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QC","target":"9C"},"timed_out":false,"version":24,"at":1798729934.0077465}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',25,1.79872993403757357603e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":25,"at":1798729934.0375736}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',26,1.79872993406173253055e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QD","target":"9D"},"timed_out":false,"version":26,"at":1798729934.0617325}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',27,1798729934.08586,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":27,"at":1798729934.08586}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',28,1.7987299341095280647e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QH","target":"9H"},"timed_out":false,"version":28,"at":1798729934.109528}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',29,1.79872993413336420059e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":29,"at":1798729934.1333642}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',30,1.79872993416157031052e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QS","target":"9S"},"timed_out":false,"version":30,"at":1798729934.1615703},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9C","defence":"QC"},{"attack":"9D","defence":"QD"},{"attack":"9H","defence":"QH"},{"attack":"9S","defence":"QS"}],"version":30,"at":1798729934.1615703},{"type":"CardsDrawn","seat":1,"count":2,"version":30,"at":1798729934.1615703}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',31,1.79872993417025303836e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KD"},"timed_out":false,"version":31,"at":1798729934.170253}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',32,1.79872993418129444118e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KS","target":"KD"},"timed_out":false,"version":32,"at":1798729934.1812944},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"KD","defence":"KS"}],"version":32,"at":1798729934.1812944}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',33,1.79872993418999338154e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":33,"at":1798729934.1899934}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',34,1.79872993421743440625e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AS","target":"10C"},"timed_out":false,"version":34,"at":1798729934.2174344}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',35,1.7987299342372293472e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10H"},"timed_out":false,"version":35,"at":1798729934.2372293}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',36,1.79872993427350640299e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AH","target":"10H"},"timed_out":false,"version":36,"at":1798729934.2735064}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',37,1.79872993428547096254e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":37,"at":1798729934.285471}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',38,1.79872993432564854624e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":38,"at":1798729934.3256485},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"10C","defence":"AS"},{"attack":"10H","defence":"AH"},{"attack":"AC","defence":null}],"version":38,"at":1798729934.3256485}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',39,1.79872993432918763159e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":39,"at":1798729934.3291876}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',40,1.79872993436952543265e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"JC"},"timed_out":false,"version":40,"at":1798729934.3695254},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"JC","defence":"AC"}],"version":40,"at":1798729934.3695254}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',41,1.79872993437422013275e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":41,"at":1798729934.3742201}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',42,1.79872993438534379e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KC","target":"10C"},"timed_out":false,"version":42,"at":1798729934.3853438},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"10C","defence":"KC"}],"version":42,"at":1798729934.3853438},{"type":"GameEnded","game_id":"a4efe23681b11f8c6201f300","players":[{"seat":0,"user":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"bd3218db3b1fde06f7c6066f10d342d919b5845b8a2fd71d375c61de4e19c9e8","entropy":["",""],"seed":"14fb7cba2c47bc49fc6c81f15255789b1df1bcfc0a1888457b19ceda727fab3e"},"version":42,"at":1798729934.3853438}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',43,1.79872993478988456731e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"reason":"LEFT","version":43,"at":1798729934.7898846}]}');
INSERT INTO "changes" VALUES('d3f8ec9aabe5ca065771bcf3',44,1.79872993480473613737e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"},"reason":"LEFT","version":44,"at":1798729934.8047361}]}');
INSERT INTO "changes" VALUES('23324c0436d39c062981b144',1,1.7987299348571112156e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"version":1,"at":1798729934.8571112}]}');
INSERT INTO "changes" VALUES('23324c0436d39c062981b144',2,1.79872993491308546067e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"},"version":2,"at":1798729934.9130855},{"type":"GameStarted","game_id":"0223e6ec8f5f6a73b3520f30","version":2,"at":1798729934.9130855}]}');
INSERT INTO "changes" VALUES('23324c0436d39c062981b144',3,1.79872993501924276354e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":3,"at":1798729935.0192428}]}');
INSERT INTO "changes" VALUES('23324c0436d39c062981b144',4,1.79872993516343355176e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JH","target":"9H"},"timed_out":false,"version":4,"at":1798729935.1634336},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9H","defence":"JH"}],"version":4,"at":1798729935.1634336},{"type":"CardsDrawn","seat":0,"count":1,"version":4,"at":1798729935.1634336},{"type":"CardsDrawn","seat":1,"count":1,"version":4,"at":1798729935.1634336}]}');
INSERT INTO "changes" VALUES('23324c0436d39c062981b144',5,1.79872993531129693987e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JD"},"timed_out":false,"version":5,"at":1798729935.311297}]}');
INSERT INTO "changes" VALUES('23324c0436d39c062981b144',6,1.79872993539340806008e+09,'{"format":4,"value":[{"type":"MessageSent","message":{"id":"23324c0436d39c062981b144-1","number":1,"author":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"},"text":"Привет","sent_at":1798729935.393408},"version":6,"at":1798729935.393408}]}');
INSERT INTO "changes" VALUES('23324c0436d39c062981b144',7,1.79872993555345439911e+09,'{"format":4,"value":[{"type":"GiftSent","gift_id":"hot-beverage","sender":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"recipient":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"},"version":7,"at":1798729935.5534544}]}');
INSERT INTO "changes" VALUES('ea66473f0d4344eca83c2f25',1,1.79872993582193255431e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"d492a5a41d19b19d258d3263","name":"Cat"},"version":1,"at":1798729935.8219326}]}');
INSERT INTO "changes" VALUES('ea66473f0d4344eca83c2f25',2,1.79872993592024445533e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"b289c9ed54dedfceecf3f269","name":"Fedya","bot_level":"EASY"},"version":2,"at":1798729935.9202445}]}');
CREATE TABLE durak_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT durak_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "durak_schema_version" VALUES('0004');
CREATE TABLE game_players (
	user_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	game_id VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, is_rated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id, ended_at, game_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_players" VALUES('1f1c557f09d3cc56930485e7',1.79872993438534379e+09,'a4efe23681b11f8c6201f300',1,1);
INSERT INTO "game_players" VALUES('f5319572df2f517716bda8bb',1.79872993438534379e+09,'a4efe23681b11f8c6201f300',1,1);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	replay VARCHAR NOT NULL, unrecorded_at FLOAT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('e961a95720f4bc3e667ee3dc','{"format":4,"value":{"id":"e961a95720f4bc3e667ee3dc","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","players":[{"seat":0,"user":{"id":"9e34defc7a30e2d0e9cf13a0","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"614527938294b471e748902d","name":"Fedya","bot_level":"STRONG"},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"ended_at":1798729931.840014,"is_rated":false,"steps":[[1,1798729925.4377553,null,null,null,false],[2,1798729925.637707,0,{"kind":"ATTACK","card":"9D"},null,false],[3,1798729926.6383586,1,{"kind":"DEFEND","card":"10D","target":"9D"},null,false],[4,1798729927.6386182,1,{"kind":"ATTACK","card":"AC"},null,false],[5,1798729927.7033734,0,{"kind":"TRANSFER","card":"AH"},null,false],[6,1798729928.7037208,1,{"kind":"DEFEND","card":"AD","target":"AC"},null,false],[7,1798729929.704799,1,{"kind":"TAKE"},null,false],[8,1798729929.7632163,0,{"kind":"ATTACK","card":"KC"},null,false],[9,1798729930.7649941,1,{"kind":"DEFEND","card":"AC","target":"KC"},null,false],[10,1798729930.8393292,0,{"kind":"ATTACK","card":"KD"},null,false],[11,1798729931.840014,1,{"kind":"DEFEND","card":"AD","target":"KD"},null,false]],"last_durak":null,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true}}}}',1.79872993184001398088e+09);
INSERT INTO "games" VALUES('4110cd8bdd7fddba87891af2','{"format":4,"value":{"id":"4110cd8bdd7fddba87891af2","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","players":[{"seat":0,"user":{"id":"dc7a8062d57310f273810e90","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"a30d921de9241978bae75c92","name":"Oleg","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"ended_at":1798729932.3340044,"is_rated":false,"steps":[[1,1798729932.1420314,null,null,null,false],[2,1798729932.240975,null,null,null,false],[3,1798729932.3340044,1,{"kind":"TAKE"},null,false]],"last_durak":null,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true}}}',1.79872993233400440215e+09);
INSERT INTO "games" VALUES('a4efe23681b11f8c6201f300','{"format":4,"value":{"id":"a4efe23681b11f8c6201f300","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AS","players":[{"seat":0,"user":{"id":"1f1c557f09d3cc56930485e7","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"f5319572df2f517716bda8bb","name":""},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"bd3218db3b1fde06f7c6066f10d342d919b5845b8a2fd71d375c61de4e19c9e8","entropy":["",""],"seed":"14fb7cba2c47bc49fc6c81f15255789b1df1bcfc0a1888457b19ceda727fab3e"},"ended_at":1798729934.3853438,"is_rated":true,"steps":[[2,1798729933.3527465,null,null,null,false],[3,1798729933.4907944,1,{"kind":"ATTACK","card":"9C"},null,false],[4,1798729933.5336156,0,{"kind":"DEFEND","card":"AC","target":"9C"},null,false],[5,1798729933.5412455,1,{"kind":"ATTACK","card":"9S"},null,false],[6,1798729933.5774362,0,{"kind":"DEFEND","card":"JS","target":"9S"},null,false],[7,1798729933.5936785,1,{"kind":"ATTACK","card":"JC"},null,false],[8,1798729933.6295826,0,{"kind":"TAKE"},null,false],[9,1798729933.6575453,1,{"kind":"ATTACK","card":"10C"},null,false],[10,1798729933.677407,0,{"kind":"DEFEND","card":"JC","target":"10C"},null,false],[11,1798729933.709627,1,{"kind":"ATTACK","card":"10H"},null,false],[12,1798729933.7255783,0,{"kind":"DEFEND","card":"KH","target":"10H"},null,false],[13,1798729933.7575119,1,{"kind":"ATTACK","card":"KC"},null,false],[14,1798729933.781722,0,{"kind":"DEFEND","card":"AC","target":"KC"},null,false],[15,1798729933.8086607,1,{"kind":"ATTACK","card":"KS"},null,false],[16,1798729933.829603,0,{"kind":"TAKE"},null,false],[17,1798729933.8615198,1,{"kind":"ATTACK","card":"10D"},null,false],[18,1798729933.8774052,0,{"kind":"DEFEND","card":"JD","target":"10D"},null,false],[19,1798729933.909577,1,{"kind":"ATTACK","card":"JH"},null,false],[20,1798729933.9336116,0,{"kind":"DEFEND","card":"KH","target":"JH"},null,false],[21,1798729933.957746,1,{"kind":"ATTACK","card":"10S"},null,false],[22,1798729933.9815261,0,{"kind":"DEFEND","card":"JS","target":"10S"},null,false],[23,1798729933.9900908,0,{"kind":"ATTACK","card":"9C"},null,false],[24,1798729934.0077465,1,{"kind":"DEFEND","card":"QC","target":"9C"},null,false],[25,1798729934.0375736,0,{"kind":"ATTACK","card":"9D"},null,false],[26,1798729934.0617325,1,{"kind":"DEFEND","card":"QD","target":"9D"},null,false],[27,1798729934.08586,0,{"kind":"ATTACK","card":"9H"},null,false],[28,1798729934.109528,1,{"kind":"DEFEND","card":"QH","target":"9H"},null,false],[29,1798729934.1333642,0,{"kind":"ATTACK","card":"9S"},null,false],[30,1798729934.1615703,1,{"kind":"DEFEND","card":"QS","target":"9S"},null,false],[31,1798729934.170253,1,{"kind":"ATTACK","card":"KD"},null,false],[32,1798729934.1812944,0,{"kind":"DEFEND","card":"KS","target":"KD"},null,false],[33,1798729934.1899934,0,{"kind":"ATTACK","card":"10C"},null,false],[34,1798729934.2174344,1,{"kind":"DEFEND","card":"AS","target":"10C"},null,false],[35,1798729934.2372293,0,{"kind":"ATTACK","card":"10H"},null,false],[36,1798729934.2735064,1,{"kind":"DEFEND","card":"AH","target":"10H"},null,false],[37,1798729934.285471,0,{"kind":"ATTACK","card":"AC"},null,false],[38,1798729934.3256485,1,{"kind":"TAKE"},null,false],[39,1798729934.3291876,0,{"kind":"ATTACK","card":"JC"},null,false],[40,1798729934.3695254,1,{"kind":"DEFEND","card":"AC","target":"JC"},null,false],[41,1798729934.3742201,1,{"kind":"ATTACK","card":"10C"},null,false],[42,1798729934.3853438,0,{"kind":"DEFEND","card":"KC","target":"10C"},null,false]],"last_durak":null,"origin":null}}',NULL);
CREATE TABLE guest_tokens (
	credential VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	PRIMARY KEY (credential), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE heartbeat (
	name VARCHAR NOT NULL, 
	beat_at FLOAT NOT NULL, 
	outage_ended_at FLOAT NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "heartbeat" VALUES('nodes',1798729936.28,0.0,0);
CREATE TABLE idempotency_keys (
	user_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	purpose VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	last_message_number INTEGER NOT NULL, 
	PRIMARY KEY (user_id, text)
);
INSERT INTO "idempotency_keys" VALUES('f5319572df2f517716bda8bb','greeting',1.79872993539340806008e+09,'message 23324c0436d39c062981b144','23324c0436d39c062981b144',1);
CREATE TABLE invitations (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	is_pending BOOLEAN NOT NULL, 
	created_by VARCHAR, 
	created_at FLOAT NOT NULL, 
	expires_at FLOAT NOT NULL, is_familiar BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE link_codes (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE lobby (
	table_id VARCHAR NOT NULL, 
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	created_at FLOAT NOT NULL, 
	card VARCHAR NOT NULL, is_deserted BOOLEAN DEFAULT 0 NOT NULL, pace VARCHAR DEFAULT 'NORMAL' NOT NULL, max_players INTEGER DEFAULT '4' NOT NULL, teams BOOLEAN DEFAULT 0 NOT NULL, has_house_rules BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "lobby" VALUES('23324c0436d39c062981b144','CLASSIC',24,1,1.7987299348571112156e+09,'{"format":4,"value":{"id":"23324c0436d39c062981b144","name":"Пятница","status":"PLAYING","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"seated":[{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"}],"free_seats":0,"is_joinable":false,"next_deal_commitment":"3ecdb461ee21089442072a5b1f3dba19af505f7f2a1baaf388e43b4248b4e613","created_at":1798729934.8571112,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',2,0,0);
INSERT INTO "lobby" VALUES('ea66473f0d4344eca83c2f25','CLASSIC',36,0,1.79872993582193255431e+09,'{"format":4,"value":{"id":"ea66473f0d4344eca83c2f25","name":"With a bot","status":"WAITING","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"d492a5a41d19b19d258d3263","name":"Cat"},"seated":[{"id":"d492a5a41d19b19d258d3263","name":"Cat"},{"id":"b289c9ed54dedfceecf3f269","name":"Fedya","bot_level":"EASY"}],"free_seats":2,"is_joinable":true,"next_deal_commitment":"957846f23b7316aa2ce6c8ff41796500afc351e5db3815c4046c261fdb976295","created_at":1798729935.8219326,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',4,0,0);
CREATE TABLE lobby_tallies (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	pace VARCHAR NOT NULL, 
	teams BOOLEAN NOT NULL, 
	has_house_rules BOOLEAN NOT NULL, 
	max_players INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, changes BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut)
);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,0,0,4);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,1,0,4);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,0,0,2);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,1,1,1);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',36,'NORMAL',0,0,4,0,1,3);
CREATE TABLE locks (
	name VARCHAR NOT NULL, times_taken BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE lost_seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "lost_seats" VALUES('fb442434da3a8e70711d54e8','cd8cd3c15906002076fb6226','REMOVED',1.7987299327227420807e+09);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	author_id VARCHAR NOT NULL, 
	sent_at FLOAT NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(author_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('23324c0436d39c062981b144',1,'f5319572df2f517716bda8bb',1.79872993539340806008e+09,'Привет');
CREATE TABLE moderation_actions (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	action VARCHAR NOT NULL, 
	target_id VARCHAR NOT NULL, 
	reason VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	number BIGINT, 
	at FLOAT NOT NULL, 
	notice VARCHAR NOT NULL, 
	for_site BOOLEAN NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, handled VARCHAR DEFAULT '' NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (number)
);
CREATE TABLE parties (
	user_ids VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_ids), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	seen_at FLOAT NOT NULL, may_lapse BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('9e34defc7a30e2d0e9cf13a0',1.79872993966142463682e+09,1);
INSERT INTO "presence" VALUES('dc7a8062d57310f273810e90',1.79872993880774497982e+09,1);
INSERT INTO "presence" VALUES('b3fdfd218a9d20e4efd32221',1.79872993915936565403e+09,1);
INSERT INTO "presence" VALUES('fb442434da3a8e70711d54e8',1.79872993926364755628e+09,1);
INSERT INTO "presence" VALUES('1f1c557f09d3cc56930485e7',1.7987299399473907947e+09,1);
INSERT INTO "presence" VALUES('f5319572df2f517716bda8bb',1.79872994001418709756e+09,1);
INSERT INTO "presence" VALUES('d492a5a41d19b19d258d3263',1.79872994248739624025e+09,1);
CREATE TABLE puzzle_progress (
	user_id VARCHAR NOT NULL, 
	level FLOAT NOT NULL, 
	tries INTEGER NOT NULL, 
	streak_days INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_progress" VALUES('9e34defc7a30e2d0e9cf13a0',1.6823450883131503275e+00,1,0,0);
CREATE TABLE read_markers (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "read_markers" VALUES('49e769f12e6433b8d46ea0b0','9e34defc7a30e2d0e9cf13a0',0);
INSERT INTO "read_markers" VALUES('125d8dba6ff54be0d42d6054','9e34defc7a30e2d0e9cf13a0',0);
INSERT INTO "read_markers" VALUES('d789e1b0f8f5330886e3d77e','dc7a8062d57310f273810e90',0);
INSERT INTO "read_markers" VALUES('5802c838f0ee76d2eb70edd0','dc7a8062d57310f273810e90',0);
INSERT INTO "read_markers" VALUES('cd8cd3c15906002076fb6226','b3fdfd218a9d20e4efd32221',0);
INSERT INTO "read_markers" VALUES('cd8cd3c15906002076fb6226','fb442434da3a8e70711d54e8',0);
INSERT INTO "read_markers" VALUES('d3f8ec9aabe5ca065771bcf3','1f1c557f09d3cc56930485e7',0);
INSERT INTO "read_markers" VALUES('d3f8ec9aabe5ca065771bcf3','f5319572df2f517716bda8bb',0);
INSERT INTO "read_markers" VALUES('23324c0436d39c062981b144','1f1c557f09d3cc56930485e7',0);
INSERT INTO "read_markers" VALUES('23324c0436d39c062981b144','f5319572df2f517716bda8bb',1);
INSERT INTO "read_markers" VALUES('ea66473f0d4344eca83c2f25','d492a5a41d19b19d258d3263',0);
CREATE TABLE recovery_keys (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE reports (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	reporter_id VARCHAR NOT NULL, 
	reported_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	table_id VARCHAR, 
	message_id VARCHAR, 
	message_text VARCHAR, 
	resolved_at FLOAT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(reporter_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(reported_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE "reviews" (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	renewed_at FLOAT NOT NULL, 
	progress FLOAT NOT NULL, 
	decisions VARCHAR, 
	PRIMARY KEY (user_id, game_id), 
	CONSTRAINT reviews_user_id_fkey FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT reviews_game_id_fkey FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, is_offline BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('9e34defc7a30e2d0e9cf13a0','125d8dba6ff54be0d42d6054',0);
INSERT INTO "seats" VALUES('dc7a8062d57310f273810e90','5802c838f0ee76d2eb70edd0',0);
INSERT INTO "seats" VALUES('b3fdfd218a9d20e4efd32221','cd8cd3c15906002076fb6226',0);
INSERT INTO "seats" VALUES('1f1c557f09d3cc56930485e7','23324c0436d39c062981b144',0);
INSERT INTO "seats" VALUES('f5319572df2f517716bda8bb','23324c0436d39c062981b144',0);
INSERT INTO "seats" VALUES('d492a5a41d19b19d258d3263','ea66473f0d4344eca83c2f25',0);
CREATE TABLE solved_puzzles (
	user_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_id, puzzle_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "solved_puzzles" VALUES('9e34defc7a30e2d0e9cf13a0','p1');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at FLOAT, 
	closed_at FLOAT, 
	playing_since INTEGER, 
	snapshot VARCHAR NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('49e769f12e6433b8d46ea0b0',12,NULL,1.79872993192875409128e+09,NULL,'{"format":4,"value":{"id":"49e769f12e6433b8d46ea0b0","version":12,"name":"Practice","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798729925.4377553,"seed":"528735f4269df6ca6aa72c03e28070600aa497b4aa5fe0ac745e85f777f981fd","seats":[],"match":{"id":"e961a95720f4bc3e667ee3dc","game":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":[],"1":["AH","AS"]},"stock":[],"bout":{"number":3,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS","9D","10D","KC","KD","AC","AD"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}},"has_strict_turns":true},"users":{"0":{"id":"9e34defc7a30e2d0e9cf13a0","name":"Solver"},"1":{"id":"614527938294b471e748902d","name":"Fedya","bot_level":"STRONG"}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":7,"beaten_version":11,"clock_started_at":1798729931.840014,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true}},"puzzle_try":{"puzzle_id":"p1","state":"SOLVED","was_hinted":false}},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798729991.840014,"ends_by":1798730231.840014,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872993192875409128e+09,0);
INSERT INTO "tables" VALUES('125d8dba6ff54be0d42d6054',1,1.79873023192875409123e+09,NULL,1,'{"format":4,"value":{"id":"125d8dba6ff54be0d42d6054","version":1,"name":"Practice","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798729931.928754,"seed":"ddcb23813b557510b43edeb64097a627d4b0deaa711a695b2481ce5e79f8bea2","seats":[{"number":0,"user":{"id":"9e34defc7a30e2d0e9cf13a0","name":"Solver"},"taken_version":1,"taken_at":1798729931.928754},{"number":1,"user":{"id":"6fb799b9d3ad386136945783","name":"Misha","bot_level":"STRONG"},"taken_version":1,"taken_at":1798729931.928754}],"match":{"id":"155f3c00e43e3744decd61ba","game":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true},"users":{"0":{"id":"9e34defc7a30e2d0e9cf13a0","name":"Solver"},"1":{"id":"6fb799b9d3ad386136945783","name":"Misha","bot_level":"STRONG"}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798729931.928754,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true},"source":{"game_id":"e961a95720f4bc3e667ee3dc","frame":0}},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872993192875409128e+09,0);
INSERT INTO "tables" VALUES('d789e1b0f8f5330886e3d77e',4,NULL,1.79872993239290571206e+09,NULL,'{"format":4,"value":{"id":"d789e1b0f8f5330886e3d77e","version":4,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798729932.1420314,"seed":"14a67effa5468fa66bba2dcd34684bacc45401746bcdaa228e82752661b1cee7","seats":[],"match":{"id":"4110cd8bdd7fddba87891af2","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":[],"1":["6S","7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"dc7a8062d57310f273810e90","name":"Learner"},"1":{"id":"a30d921de9241978bae75c92","name":"Oleg","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798729932.3340044,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798729992.3340044,"ends_by":1798730232.3340044,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872993239290571206e+09,0);
INSERT INTO "tables" VALUES('5802c838f0ee76d2eb70edd0',2,1.79873023244318413736e+09,NULL,1,'{"format":4,"value":{"id":"5802c838f0ee76d2eb70edd0","version":2,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798729932.3929057,"seed":"9553b5668f77bac390e57c8a7ad889661bee5f9b32d24e113569ca2d6b4eeeb1","seats":[{"number":0,"user":{"id":"dc7a8062d57310f273810e90","name":"Learner"},"taken_version":1,"taken_at":1798729932.3929057},{"number":1,"user":{"id":"4b324fa8425e726a9e8722be","name":"Boris","is_puppet":true},"taken_version":1,"taken_at":1798729932.3929057}],"match":{"id":"51ab9b739e1a1a15e2c096ad","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"DEFENDING","pairs":[{"attack":"6S","defence":null}],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"users":{"0":{"id":"dc7a8062d57310f273810e90","name":"Learner"},"1":{"id":"4b324fa8425e726a9e8722be","name":"Boris","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798729932.4431841,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S","7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872993244318413741e+09,0);
INSERT INTO "tables" VALUES('cd8cd3c15906002076fb6226',3,1.79873023253782200812e+09,NULL,NULL,'{"format":4,"value":{"id":"cd8cd3c15906002076fb6226","version":3,"name":"Mine","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"chat_read_by":"SEATED","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false},"created_at":1798729932.537822,"seed":"de214aa262db54d3485944924cb447b9e0dde5e9c004ab4d78ad2da1ab7b64e2","seats":[{"number":0,"user":{"id":"b3fdfd218a9d20e4efd32221","name":"Host"},"taken_version":1,"taken_at":1798729932.537822}],"match":null,"last_message_number":0,"named_by":"b3fdfd218a9d20e4efd32221","host_wait":null,"removed":{"fb442434da3a8e70711d54e8":1798730532.722742},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{"b3fdfd218a9d20e4efd32221":1,"fb442434da3a8e70711d54e8":1},"open_until":null}}',1.7987299327227420807e+09,0);
INSERT INTO "tables" VALUES('d3f8ec9aabe5ca065771bcf3',44,NULL,1.79872993480473613737e+09,NULL,'{"format":4,"value":{"id":"d3f8ec9aabe5ca065771bcf3","version":44,"name":"Test","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798729933.2848895,"seed":"fb2ae47f74d8cad4d902f9c210549ed6ecafe6fe0643df4957955343a0182bac","seats":[],"match":{"id":"a4efe23681b11f8c6201f300","game":{"rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AS","hands":{"0":[],"1":["10H","AD","AH","AS"]},"stock":[],"bout":{"number":8,"attacker":1,"defender":0,"adders":[1],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["10D","JH","10S","JD","KH","JS","9C","9D","9H","9S","QC","QD","QH","QS","KD","KS","JC","AC","10C","KC"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"1":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"}},"seed":"14fb7cba2c47bc49fc6c81f15255789b1df1bcfc0a1888457b19ceda727fab3e","commitment":"bd3218db3b1fde06f7c6066f10d342d919b5845b8a2fd71d375c61de4e19c9e8","entropy":["",""],"started_version":2,"bout_version":40,"beaten_version":42,"clock_started_at":1798729934.3853438,"clock_seconds":3600.0,"stakes":{"capped":["1f1c557f09d3cc56930485e7","f5319572df2f517716bda8bb"]},"last_durak":null,"rating_changes":{"0":137.5,"1":-73.3},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":0,"named_by":"1f1c557f09d3cc56930485e7","host_wait":{"ends_at":1798729994.3853438,"ends_by":1798730234.3853438,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872993480473613737e+09,0);
INSERT INTO "tables" VALUES('23324c0436d39c062981b144',7,1.79873353631129693987e+09,NULL,2,'{"format":4,"value":{"id":"23324c0436d39c062981b144","version":7,"name":"Пятница","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798729934.8571112,"seed":"7002b89d800dc810a9921545f79ecea06ca46cc3c0f593687ae93f4a2fdc89d0","seats":[{"number":0,"user":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"taken_version":1,"taken_at":1798729934.8571112},{"number":1,"user":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"},"taken_version":2,"taken_at":1798729934.9130855,"gift_id":"hot-beverage"}],"match":{"id":"0223e6ec8f5f6a73b3520f30","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KC","hands":{"0":["10H","QS","KD","KS","AS","10C"],"1":["QD","KH","AH","JC","AC"]},"stock":["QH","9D","QC","10S","JS","10D","AD","9S","9C","KC"],"bout":{"number":2,"attacker":1,"defender":0,"adders":[1],"limit":6,"phase":"DEFENDING","pairs":[{"attack":"JD","defence":null}],"passed":[],"went_out":[],"follows_discard":true},"discard":["9H","JH"]},"users":{"0":{"id":"1f1c557f09d3cc56930485e7","name":"Ann"},"1":{"id":"f5319572df2f517716bda8bb","name":"Борис 🃏"}},"seed":"f052e3d4b4ce1dffc9e48037183a723dc6348dd0ea10bc22f3b2af7f46a2aeae","commitment":"7f9b5a17d761b865322ff0c8d49567a8968f167f61fe7a379b11ba1bb94036ca","entropy":["",""],"started_version":2,"bout_version":4,"beaten_version":4,"clock_started_at":1798729935.311297,"clock_seconds":3600.0,"stakes":{"capped":["1f1c557f09d3cc56930485e7","f5319572df2f517716bda8bb"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":1,"named_by":"1f1c557f09d3cc56930485e7","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872993555345439911e+09,0);
INSERT INTO "tables" VALUES('ea66473f0d4344eca83c2f25',2,1.79873023582193255426e+09,NULL,NULL,'{"format":4,"value":{"id":"ea66473f0d4344eca83c2f25","version":2,"name":"With a bot","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798729935.8219326,"seed":"8a4208e9566360958e2fea50fa854f00edc2ab0025052f64248c11f855c2c94a","seats":[{"number":0,"user":{"id":"d492a5a41d19b19d258d3263","name":"Cat"},"taken_version":1,"taken_at":1798729935.8219326},{"number":1,"user":{"id":"b289c9ed54dedfceecf3f269","name":"Fedya","bot_level":"EASY"},"taken_version":2,"taken_at":1798729935.9202445}],"match":null,"last_message_number":0,"named_by":"d492a5a41d19b19d258d3263","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872993592024445533e+09,0);
CREATE TABLE tracks (
	user_id VARCHAR NOT NULL, 
	url_hash VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	added_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, url_hash), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tracks" VALUES('1f1c557f09d3cc56930485e7','8e2970309be418c9dbabdb7a9b42bc09db1ad9f5ea9b9d0b6c8c14921214d342','36d86d7e664c60373ebc3f1f','Song','https://example.com/song.mp3',1.79872993570410943031e+09);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	credential VARCHAR, 
	name VARCHAR NOT NULL, 
	avatar_url VARCHAR, 
	is_guest BOOLEAN NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	is_banned BOOLEAN NOT NULL, 
	is_erased BOOLEAN NOT NULL, 
	deck_id VARCHAR, 
	back_id VARCHAR, 
	color_id VARCHAR, 
	track_count INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	rated_games INTEGER NOT NULL, 
	mu FLOAT, 
	sigma FLOAT, 
	rating FLOAT, first_places INTEGER DEFAULT '0' NOT NULL, draws INTEGER DEFAULT '0' NOT NULL, token_issued_at FLOAT, token_expires_at FLOAT, external_id VARCHAR, muted_until FLOAT, banned_until FLOAT, rated_rivals VARCHAR DEFAULT '' NOT NULL, rated_days VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (credential)
);
INSERT INTO "users" VALUES('9e34defc7a30e2d0e9cf13a0','guest:f0c8ab3311d91cb29432f80466bbf431e21400d452b19eb5084b20c72c4c6f10','Solver',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
INSERT INTO "users" VALUES('dc7a8062d57310f273810e90','guest:4099ab08d6896f096193e99f4cafbfe0222f2f7b42b2467210f1037f114325bb','Learner',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
INSERT INTO "users" VALUES('b3fdfd218a9d20e4efd32221','guest:83d8a61fceb0b20b9c7448ee5b936cd43281f26c5e1b566b0322561cb2bd81e0','Host',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
INSERT INTO "users" VALUES('fb442434da3a8e70711d54e8','guest:9692f73b1779a5546b64c7771d7316b1ceae0087ba50af2c318afa3d73ee6e93','Removed',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
INSERT INTO "users" VALUES('1f1c557f09d3cc56930485e7','guest:5ebdd3d4ad647252b730c884e3f94da9d88eb6577963ae3205a13543a1ce3abb','Ann',NULL,1,0,0,0,NULL,NULL,'maroon',1,1,0,1,2.76353894931404973087e+01,8.06590141354368,1137.5,1,0,NULL,NULL,NULL,NULL,NULL,'f5319572df2f517716bda8bb','20818');
INSERT INTO "users" VALUES('f5319572df2f517716bda8bb','guest:edb590581a4f0124a70d28a36f6725755f4d9f3836bb54accf2bfdb401838805','Борис 🃏',NULL,1,0,0,0,NULL,NULL,NULL,0,1,1,1,2.23646105068595026912e+01,8.06590141354368,926.7,0,0,NULL,NULL,NULL,NULL,NULL,'1f1c557f09d3cc56930485e7','20818');
INSERT INTO "users" VALUES('d492a5a41d19b19d258d3263','guest:e68baead48b16ba1f4453349732e4431d58d32ffc031fb77114720e67aadcefa','Cat',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
CREATE TABLE viewer_versions (
	user_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "viewer_versions" VALUES('fb442434da3a8e70711d54e8',1);
INSERT INTO "viewer_versions" VALUES('1f1c557f09d3cc56930485e7',1);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_changes_at ON changes (at);
CREATE INDEX ix_idempotency_keys_at ON idempotency_keys (at);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_messages_sent_at ON messages (sent_at);
CREATE INDEX ix_messages_author_id ON messages (author_id);
CREATE INDEX ix_lobby_deck_size_order ON lobby (deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_order ON lobby (is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_deck_size_order ON lobby (variant, deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_order ON lobby (variant, is_shut, created_at, table_id);
CREATE INDEX ix_guest_tokens_user_id ON guest_tokens (user_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_game_players_public ON game_players (user_id, is_public, ended_at, game_id);
CREATE INDEX ix_users_rating ON users (rating, id, is_banned, is_erased) WHERE rating IS NOT NULL;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_due_at ON outbox (for_site, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_invitations_pending ON invitations (user_id, is_pending, created_at);
CREATE INDEX ix_users_muted_until ON users (muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX ix_users_banned_until ON users (banned_until) WHERE banned_until IS NOT NULL;
CREATE INDEX ix_game_players_ended_at ON game_players (ended_at, game_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_unresolved ON reports (at, id) WHERE resolved_at IS NULL;
CREATE INDEX ix_moderation_actions_target_id ON moderation_actions (target_id);
CREATE INDEX ix_moderation_actions_order ON moderation_actions (at, id);
CREATE INDEX ix_lobby_kind_order ON lobby (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut, created_at, table_id);
CREATE INDEX ix_parties_table_id ON parties (table_id);
CREATE INDEX ix_read_markers_visits ON read_markers (user_id, table_id);
CREATE INDEX ix_invitations_maker ON invitations (created_by, user_id);
CREATE INDEX ix_link_codes_expires_at ON link_codes (expires_at);
CREATE INDEX ix_outbox_age ON outbox (for_site, at);
CREATE INDEX ix_tables_written_at ON tables (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_presence_lapsing ON presence (seen_at, user_id) WHERE may_lapse;
CREATE INDEX ix_reports_resolved ON reports (at) WHERE resolved_at IS NOT NULL;
CREATE INDEX ix_lost_seats_at ON lost_seats (at);
CREATE INDEX ix_outbox_written_at ON outbox (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_unrecorded_at ON games (unrecorded_at) WHERE unrecorded_at IS NOT NULL;
CREATE INDEX ix_reviews_game_id ON reviews (game_id);
COMMIT;
