BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE facts (
	code VARCHAR(8) NOT NULL, 
	sequence INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	format INTEGER NOT NULL, 
	fact TEXT NOT NULL, 
	PRIMARY KEY (code, sequence), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "facts" VALUES('BCDF',1,1790001000.0,1,'{"kind":"joined","member":0,"role":"person","name":"Ann","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","level":null,"face":null}');
INSERT INTO "facts" VALUES('BCDF',2,1790001000.0,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('BCDF',3,1790001000.0,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('BCDF',4,1790001000.0,1,'{"kind":"joined","member":1,"role":"person","name":"小明","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","level":null,"face":null}');
INSERT INTO "facts" VALUES('BCDF',5,1790001000.0,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('BCDF',6,1790001000.0,1,'{"kind":"joined","member":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0}');
INSERT INTO "facts" VALUES('BCDF',7,1790001000.0,1,'{"kind":"lined_up","members":[0,1,2]}');
INSERT INTO "facts" VALUES('BCDF',8,1790001000.0,1,'{"kind":"configured","settings":{"dealing":"recommended","placing":"base","turns":"base","deals":1,"target":null,"starter":null,"speed":"normal","timer":300,"tracker":true,"preview":true,"coach":false,"locked":false}}');
INSERT INTO "facts" VALUES('BCDF',9,1790001000.0,1,'{"kind":"started","variants":["tactical"],"deals":1,"target":null,"seats":[0,1,2]}');
INSERT INTO "facts" VALUES('BCDF',10,1790001000.0,1,'{"kind":"dealt","rows":[[21],[28],[1],[8]],"hands":[[3,9,10,13,16,17,25,26,27,29],[4,5,7,12,15,19,20,30,31,33],[2,6,11,14,18,22,23,24,32,34]]}');
INSERT INTO "facts" VALUES('BCDF',11,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[3],"auto":false}');
INSERT INTO "facts" VALUES('BCDF',12,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[4],"auto":false}');
INSERT INTO "facts" VALUES('BCDF',13,1790001001.62,1,'{"kind":"moved","seat":2,"picks":[23],"auto":true}');
INSERT INTO "facts" VALUES('BCDF',14,1790001001.62,1,'{"kind":"moved","seat":0,"picks":[9],"auto":false}');
INSERT INTO "facts" VALUES('BCDF',15,1790001001.62,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BCDF',16,1790001005.59,1,'{"kind":"moved","seat":2,"picks":[22],"auto":true}');
INSERT INTO "facts" VALUES('BCDF',17,1790001005.59,1,'{"kind":"moved","seat":0,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('CDFH',1,1790001000.0,1,'{"kind":"joined","member":0,"role":"person","name":"Ann","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","level":null,"face":null}');
INSERT INTO "facts" VALUES('CDFH',2,1790001000.0,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('CDFH',3,1790001000.0,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('CDFH',4,1790001000.0,1,'{"kind":"joined","member":1,"role":"person","name":"小明","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","level":null,"face":null}');
INSERT INTO "facts" VALUES('CDFH',5,1790001000.0,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('CDFH',6,1790001000.0,1,'{"kind":"joined","member":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0}');
INSERT INTO "facts" VALUES('CDFH',7,1790001000.0,1,'{"kind":"lined_up","members":[0,1,2]}');
INSERT INTO "facts" VALUES('CDFH',8,1790001000.0,1,'{"kind":"configured","settings":{"dealing":"logic","placing":"base","turns":"base","deals":1,"target":null,"starter":null,"speed":"normal","timer":null,"tracker":true,"preview":true,"coach":false,"locked":false}}');
INSERT INTO "facts" VALUES('CDFH',9,1790001000.0,1,'{"kind":"started","variants":["logic"],"deals":1,"target":null,"seats":[0,1,2]}');
INSERT INTO "facts" VALUES('CDFH',10,1790001000.0,1,'{"kind":"dealt","rows":null,"hands":null}');
INSERT INTO "facts" VALUES('DFHJ',1,1790001000.0,1,'{"kind":"joined","member":0,"role":"person","name":"Ann","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","level":null,"face":null}');
INSERT INTO "facts" VALUES('DFHJ',2,1790001000.0,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('DFHJ',3,1790001000.0,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('DFHJ',4,1790001000.0,1,'{"kind":"joined","member":1,"role":"person","name":"小明","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","level":null,"face":null}');
INSERT INTO "facts" VALUES('DFHJ',5,1790001000.0,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('DFHJ',6,1790001000.0,1,'{"kind":"joined","member":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0}');
INSERT INTO "facts" VALUES('DFHJ',7,1790001000.0,1,'{"kind":"lined_up","members":[0,1,2]}');
INSERT INTO "facts" VALUES('DFHJ',8,1790001000.0,1,'{"kind":"configured","settings":{"dealing":"recommended","placing":"expert","turns":"base","deals":1,"target":null,"starter":null,"speed":"normal","timer":null,"tracker":true,"preview":true,"coach":false,"locked":false}}');
INSERT INTO "facts" VALUES('DFHJ',9,1790001000.0,1,'{"kind":"started","variants":["tactical","expert"],"deals":1,"target":null,"seats":[0,1,2]}');
INSERT INTO "facts" VALUES('DFHJ',10,1790001000.0,1,'{"kind":"dealt","rows":[[21],[28],[1],[8]],"hands":[[3,9,10,13,16,17,25,26,27,29],[4,5,7,12,15,19,20,30,31,33],[2,6,11,14,18,22,23,24,32,34]]}');
INSERT INTO "facts" VALUES('DFHJ',11,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[3],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',12,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[4],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',13,1790001001.62,1,'{"kind":"moved","seat":2,"picks":[23],"auto":true}');
INSERT INTO "facts" VALUES('DFHJ',14,1790001001.62,1,'{"kind":"moved","seat":0,"picks":[9],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',15,1790001001.62,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',16,1790001005.59,1,'{"kind":"moved","seat":2,"picks":[22],"auto":true}');
INSERT INTO "facts" VALUES('DFHJ',17,1790001005.59,1,'{"kind":"moved","seat":0,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',18,1790001005.59,1,'{"kind":"moved","seat":1,"picks":[7],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',19,1790001009.56,1,'{"kind":"moved","seat":2,"picks":[14],"auto":true}');
INSERT INTO "facts" VALUES('DFHJ',20,1790001009.56,1,'{"kind":"moved","seat":0,"picks":[13],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',21,1790001009.56,1,'{"kind":"moved","seat":1,"picks":[12],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',22,1790001013.53,1,'{"kind":"moved","seat":2,"picks":[24],"auto":true}');
INSERT INTO "facts" VALUES('DFHJ',23,1790001013.53,1,'{"kind":"moved","seat":0,"picks":[16],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',24,1790001013.53,1,'{"kind":"moved","seat":1,"picks":[15],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',25,1790001019.2,1,'{"kind":"moved","seat":2,"picks":[18],"auto":true}');
INSERT INTO "facts" VALUES('DFHJ',26,1790001019.2,1,'{"kind":"moved","seat":0,"picks":[17],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',27,1790001019.2,1,'{"kind":"moved","seat":1,"picks":[19],"auto":false}');
INSERT INTO "facts" VALUES('DFHJ',28,1790001024.37,1,'{"kind":"moved","seat":2,"picks":[32],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',1,1790001000.0,1,'{"kind":"joined","member":0,"role":"person","name":"Ann","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","level":null,"face":null}');
INSERT INTO "facts" VALUES('FHJK',2,1790001000.0,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('FHJK',3,1790001000.0,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('FHJK',4,1790001000.0,1,'{"kind":"joined","member":1,"role":"person","name":"小明","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","level":null,"face":null}');
INSERT INTO "facts" VALUES('FHJK',5,1790001000.0,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('FHJK',6,1790001000.0,1,'{"kind":"joined","member":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0}');
INSERT INTO "facts" VALUES('FHJK',7,1790001000.0,1,'{"kind":"lined_up","members":[0,1,2]}');
INSERT INTO "facts" VALUES('FHJK',8,1790001000.0,1,'{"kind":"configured","settings":{"dealing":"recommended","placing":"base","turns":"base","deals":2,"target":null,"starter":null,"speed":"normal","timer":null,"tracker":true,"preview":true,"coach":false,"locked":false}}');
INSERT INTO "facts" VALUES('FHJK',9,1790001000.0,1,'{"kind":"started","variants":["tactical"],"deals":2,"target":null,"seats":[0,1,2]}');
INSERT INTO "facts" VALUES('FHJK',10,1790001000.0,1,'{"kind":"dealt","rows":[[21],[28],[1],[8]],"hands":[[3,9,10,13,16,17,25,26,27,29],[4,5,7,12,15,19,20,30,31,33],[2,6,11,14,18,22,23,24,32,34]]}');
INSERT INTO "facts" VALUES('FHJK',11,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[3],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',12,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[4],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',13,1790001001.62,1,'{"kind":"moved","seat":2,"picks":[23],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',14,1790001001.62,1,'{"kind":"moved","seat":0,"picks":[9],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',15,1790001001.62,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',16,1790001005.59,1,'{"kind":"moved","seat":2,"picks":[22],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',17,1790001005.59,1,'{"kind":"moved","seat":0,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',18,1790001005.59,1,'{"kind":"moved","seat":1,"picks":[7],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',19,1790001009.56,1,'{"kind":"moved","seat":2,"picks":[14],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',20,1790001009.56,1,'{"kind":"moved","seat":0,"picks":[13],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',21,1790001009.56,1,'{"kind":"moved","seat":1,"picks":[12],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',22,1790001015.23,1,'{"kind":"moved","seat":2,"picks":[24],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',23,1790001015.23,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',24,1790001015.23,1,'{"kind":"moved","seat":0,"picks":[16],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',25,1790001015.23,1,'{"kind":"moved","seat":1,"picks":[15],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',26,1790001020.4,1,'{"kind":"moved","seat":2,"picks":[18],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',27,1790001020.4,1,'{"kind":"moved","seat":0,"picks":[17],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',28,1790001020.4,1,'{"kind":"moved","seat":1,"picks":[19],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',29,1790001024.37,1,'{"kind":"moved","seat":2,"picks":[32],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',30,1790001024.37,1,'{"kind":"moved","seat":0,"picks":[25],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',31,1790001024.37,1,'{"kind":"moved","seat":1,"picks":[20],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',32,1790001029.54,1,'{"kind":"moved","seat":2,"picks":[11],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',33,1790001032.74,1,'{"kind":"moved","seat":2,"picks":[2],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',34,1790001032.74,1,'{"kind":"moved","seat":0,"picks":[26],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',35,1790001032.74,1,'{"kind":"moved","seat":1,"picks":[30],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',36,1790001035.61,1,'{"kind":"moved","seat":2,"picks":[2],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',37,1790001038.81,1,'{"kind":"moved","seat":2,"picks":[1],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',38,1790001038.81,1,'{"kind":"moved","seat":0,"picks":[27],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',39,1790001038.81,1,'{"kind":"moved","seat":1,"picks":[31],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',40,1790001042.88,1,'{"kind":"moved","seat":2,"picks":[6],"auto":true}');
INSERT INTO "facts" VALUES('FHJK',41,1790001042.88,1,'{"kind":"moved","seat":0,"picks":[29],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',42,1790001042.88,1,'{"kind":"moved","seat":1,"picks":[33],"auto":false}');
INSERT INTO "facts" VALUES('FHJK',43,1790001046.93,1,'{"kind":"moved","seat":2,"picks":[34],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',1,1790001000.0,1,'{"kind":"joined","member":0,"role":"person","name":"Ann","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","level":null,"face":null}');
INSERT INTO "facts" VALUES('HJKM',2,1790001000.0,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('HJKM',3,1790001000.0,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('HJKM',4,1790001000.0,1,'{"kind":"joined","member":1,"role":"person","name":"小明","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","level":null,"face":null}');
INSERT INTO "facts" VALUES('HJKM',5,1790001000.0,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('HJKM',6,1790001000.0,1,'{"kind":"joined","member":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0}');
INSERT INTO "facts" VALUES('HJKM',7,1790001000.0,1,'{"kind":"lined_up","members":[0,1,2]}');
INSERT INTO "facts" VALUES('HJKM',8,1790001000.0,1,'{"kind":"configured","settings":{"dealing":"recommended","placing":"base","turns":"hand","deals":1,"target":null,"starter":null,"speed":"normal","timer":null,"tracker":true,"preview":true,"coach":false,"locked":false}}');
INSERT INTO "facts" VALUES('HJKM',9,1790001000.0,1,'{"kind":"started","variants":["tactical","hand"],"deals":1,"target":null,"seats":[0,1,2]}');
INSERT INTO "facts" VALUES('HJKM',10,1790001000.0,1,'{"kind":"dealt","rows":[[1],[36],[28],[2]],"hands":[[3,9,14,17,19,20,23,25,26,27,31,32,33,42],[4,5,10,11,18,29,30,34,37,39,40,41,44,46],[6,7,8,12,13,15,16,21,22,24,35,38,43,45]]}');
INSERT INTO "facts" VALUES('HJKM',11,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[3],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',12,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',13,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[4],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',14,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',15,1790001004.0,1,'{"kind":"moved","seat":2,"picks":[38],"auto":true}');
INSERT INTO "facts" VALUES('HJKM',16,1790001005.35,1,'{"kind":"moved","seat":2,"picks":[45],"auto":true}');
INSERT INTO "facts" VALUES('HJKM',17,1790001005.35,1,'{"kind":"moved","seat":0,"picks":[9],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',18,1790001005.35,1,'{"kind":"moved","seat":0,"picks":[],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',19,1790001005.35,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',20,1790001005.35,1,'{"kind":"moved","seat":1,"picks":[],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',21,1790001009.2,1,'{"kind":"moved","seat":2,"picks":[16],"auto":true}');
INSERT INTO "facts" VALUES('HJKM',22,1790001010.55,1,'{"kind":"moved","seat":2,"picks":[43],"auto":true}');
INSERT INTO "facts" VALUES('HJKM',23,1790001010.55,1,'{"kind":"moved","seat":0,"picks":[14],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',24,1790001010.55,1,'{"kind":"moved","seat":0,"picks":[],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',25,1790001010.55,1,'{"kind":"moved","seat":1,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('HJKM',26,1790001010.55,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',1,1790001000.0,1,'{"kind":"joined","member":0,"role":"person","name":"Ann","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","level":null,"face":null}');
INSERT INTO "facts" VALUES('JKMP',2,1790001000.0,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('JKMP',3,1790001000.0,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('JKMP',4,1790001000.0,1,'{"kind":"joined","member":1,"role":"person","name":"小明","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","level":null,"face":null}');
INSERT INTO "facts" VALUES('JKMP',5,1790001000.0,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('JKMP',6,1790001000.0,1,'{"kind":"started","variants":["tactical"],"deals":1,"target":null,"seats":[0,1]}');
INSERT INTO "facts" VALUES('JKMP',7,1790001000.0,1,'{"kind":"dealt","rows":[[8],[18],[1],[15]],"hands":[[2,6,9,10,13,14,16,17,19,24],[3,4,5,7,11,12,20,21,22,23]]}');
INSERT INTO "facts" VALUES('JKMP',8,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[2],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',9,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[3],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',10,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[6],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',11,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[4],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',12,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[9],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',13,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',14,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',15,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',16,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[7],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',17,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[13],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',18,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[11],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',19,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[14],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',20,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[12],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',21,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[16],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',22,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[20],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',23,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[17],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',24,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[21],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',25,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[19],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',26,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[22],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',27,1790001000.0,1,'{"kind":"moved","seat":0,"picks":[24],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',28,1790001000.0,1,'{"kind":"moved","seat":1,"picks":[23],"auto":false}');
INSERT INTO "facts" VALUES('JKMP',29,1790001000.0,1,'{"kind":"finished","record_id":"filed"}');
CREATE TABLE matches (
	id VARCHAR(64) NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	totals TEXT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('filed',1790001000.0,'[16, 1]','{
 "format": 1,
 "rules": {"variants": ["tactical"], "deals": 1},
 "players": ["Ann", "小明"],
 "deals": [
  {
   "rows": [[8], [18], [1], [15]],
   "hands": [[2, 6, 9, 10, 13, 14, 16, 17, 19, 24], [3, 4, 5, 7, 11, 12, 20, 21, 22, 23]],
   "moves": [
    {"seat": 0, "play": [2]},
    {"seat": 1, "play": [3]},
    {"seat": 0, "play": [6]},
    {"seat": 1, "play": [4]},
    {"seat": 0, "play": [9]},
    {"seat": 1, "play": [5]},
    {"seat": 1, "row": 0},
    {"seat": 0, "play": [10]},
    {"seat": 1, "play": [7]},
    {"seat": 0, "play": [13]},
    {"seat": 1, "play": [11]},
    {"seat": 0, "play": [14]},
    {"seat": 1, "play": [12]},
    {"seat": 0, "play": [16]},
    {"seat": 1, "play": [20]},
    {"seat": 0, "play": [17]},
    {"seat": 1, "play": [21]},
    {"seat": 0, "play": [19]},
    {"seat": 1, "play": [22]},
    {"seat": 0, "play": [24]},
    {"seat": 1, "play": [23]}
   ]
  }
 ]
}
');
CREATE TABLE tables (
	code VARCHAR(8) NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('BCDF',17,1790001005.59,1790001009.56);
INSERT INTO "tables" VALUES('CDFH',10,1790001000.0,NULL);
INSERT INTO "tables" VALUES('DFHJ',28,1790001024.37,NULL);
INSERT INTO "tables" VALUES('FHJK',43,1790001046.93,NULL);
INSERT INTO "tables" VALUES('HJKM',26,1790001010.55,NULL);
INSERT INTO "tables" VALUES('JKMP',29,1790001000.0,NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_matches_finished_at ON matches (finished_at);
COMMIT;
