# Places (places.py). One that is not listed is still kept, but does not tell the region.
town_mainland: |
  北京 | 上海 | 天津 | 重庆 | [河湖][南北] | [山广][东西] | 辽宁 | 吉林 | 黑龙江 | 江[苏西浙] | 浙江 | 安徽 | 福建 | 海南 | 四川 | 贵州 | 云南 | 陕[西北] | 甘肃 | 青海 | 内蒙古? | 西藏 | 宁夏 | 新疆 | 东北 | 华[东南北中] | [长珠]三角 | 潮汕 | 闽南 | [苏皖][南北] | 全国 | [本全][省市县] | 县城
  [广深杭苏郑福兰温常徐扬泰惠泉漳赣柳湖台沧德荆株衢潮梅泸锦滨池滁宿抚永郴梧达]州 | 深圳 | 成都 | 武汉 | 西安 | 南[京昌宁通阳充] | 长[沙春治] | 沈阳 | 大[连理同庆] | 青岛 | 济[南宁] | 厦门 | 合肥 | 昆[明山] | [贵洛绵襄岳衡咸安信揭邵德]阳 | 太原 | 石家庄 | 哈尔滨 | 呼和浩特 | 乌鲁木齐 | 拉萨 | 西宁 | 银川 | 海口 | 三亚 | 宁[波德] | 无锡 | [佛中唐舟黄乐鞍]山 | 东莞 | 珠海 | 汕头 | [湛镇九丽吴晋]江 | 江门 | 烟台 | 威海 | 潍坊 | 临[沂汾] | 淄博 | [绍嘉宜]兴 | 金华 | 义乌 | 保定 | 廊坊 | 邯郸 | 秦皇岛 | 包头 | [桂榆玉]林 | 遵义 | 宜[昌宾春] | 株洲 | 湘[潭西] | 芜湖 | 景德镇 | 莆田 | 盐城 | 连云港 | 开封 | 宝鸡 | 延[安边] | 西双版纳
  beijing | shanghai | shenzhen | guangzhou | chengdu | hangzhou | wuhan | nanjing | suzhou | tianjin | chongqing | xi'an | xiamen | qingdao | kunming | yunnan | sichuan | guangdong | zhejiang
town_overseas: |
  [德法泰韩]国 | 澳门 | 台[北中] | 高雄 | 马来西亚 | 大马 | 越南 | 印[尼度] | 菲律宾 | 柬埔寨 | 澳大利亚 | 新西兰 | 意大利 | 西班牙 | 葡萄牙 | 荷兰 | 瑞[士典] | 爱尔兰 | 俄罗斯 | 巴西 | 墨西哥 | 非洲 | 中东 | 迪拜 | 东京 | 大阪 | 首尔 | 曼谷 | 清迈 | 吉隆坡 | 悉尼 | 墨尔本 | 奥克兰 | 伦敦 | 巴黎 | 柏林 | 纽约 | 洛杉矶 | 旧金山 | 西雅图 | 加州 | 多伦多 | 温哥华
  england | scotland | wales | ireland | britain | new zealand | nz | spain | italy | portugal | netherlands | holland | belgium | switzerland | austria | poland | sweden | norway | denmark | finland | iceland | greece | brazil | mexico | argentina | chile | colombia | peru | africa | nigeria | kenya | ghana | uganda | egypt | israel | dubai | uae | pakistan | bangladesh | nepal | malaysia | indonesia | philippines | thailand | vietnam | korea | taiwan | hong kong | (in|across|around) the us | us(?= (and canada|customers|clients))
  alabama | alaska | arizona | arkansas | california | colorado | connecticut | delaware | florida | georgia | hawaii | idaho | illinois | indiana | iowa | kansas | kentucky | louisiana | maine | maryland | massachusetts | michigan | minnesota | mississippi | missouri | montana | nebraska | nevada | new (jersey|york) | carolina | dakota | ohio | oklahoma | oregon | pennsylvania | rhode island | tennessee | texas | utah | vermont | virginia | washington | wisconsin | wyoming | midwest | ontario | quebec | alberta | manitoba | nova scotia | british columbia | queensland | tasmania | nsw
  [a-z]{3,12}shire | cornwall | devon | dorset | somerset | kent | surrey | sussex | essex | norfolk | suffolk | cumbria | midlands | london | manchester | birmingham | leeds | liverpool | bristol | sheffield | newcastle | nottingham | brighton | oxford | cambridge | glasgow | edinburgh | cardiff | belfast | dublin | cork | galway | paris | berlin | amsterdam | madrid | barcelona | lisbon | rome | nyc | brooklyn | boston | chicago | seattle | portland | denver | austin | dallas | houston | atlanta | miami | phoenix | philadelphia | detroit | nashville | los angeles | san (francisco|diego|antonio|jose) | toronto | vancouver | montreal | calgary | ottawa | sydney | melbourne | brisbane | perth | adelaide | auckland | wellington | tokyo | mumbai | delhi | lagos | nairobi | cape town
being_at: |
  (^|[人都店们我家全开住就校司厂户生]|主要|基本)在(?![意乎线用这那一我家想考]|手机|电脑|微信|群|网|店里|外面)(?P<name>[一-鿿]{2,8})$ | (坐标|位于|地区[是:]?|地点[是:]?) ?[一-鿿]{2,8} | [一-鿿]{2,4}([省县镇]|(?<![超上夜集])市|本地|这边|周边|附近|一带|地区) | (都是|就|只做)(本地|同城|本[镇村校区]|我们[县镇村市]|附近)
  ((i|we|they)('m|'re| am| are| live)|based|located|all|every(one|body)('s| is)?|mostly|users( are)?|^)( (all|based|mostly|here|up|down|out))? ?(in|near|around) (?!(an?|enough|about|zero|nothing|my|our|no|one|it|this|that|total|time|all|case|theory|person|charge|debt|school|college|uni|general|fact|advance|then|there|the (same|red|middle|meantime|end|long|future|morning|evening))\b)[a-z]{3,20} | all local | locals? only | local (to|area|people|customers)
place_lead: |
  in | near | around | across | from | outside
no_place_name: |
  [一-鿿]{4} | [有我你他她这那的了是不没就都很也还要能用钱吧啊哈呢谢好行对先再想说看算做穷急快慢少多小点些个人党等随] | 自[己费] | 学生 | 公益 | 兼职 | 爱好 | 简单 | 稳定 | 安全 | 以上 | 暂[时定] | 预算 | 时间 | 地区 | 其[他它余]
  i | i'm | we | we're | it | it's | is | are | my | our | the | an? | that | that's | this | no | not | nothing | so | just | only | to | for | ^of | of$ | if | very | really | max | tops | ish | total | roughly | [a-z]{2,12}(lly|bly|ely|tly|ing) | cheap | free | budget | money | time | users? | region | deadline | thanks | please | sorry | lol | haha | ok | fine | good | great | nice | maybe | hobby | charity | students? | small | tiny | simple | easy | sadly | anyway | forever | once | ever | period | cheers | ideal | though | tho | mate | done | all | whatever | whenever | anywhere | less | more | sure | right | yes | yeah | wait | hm{1,4} | ai | app | wechat | whatsapp | excel | word | google | windows | android | iphone | ipad | [a-z]{2,8}(ish|ese) | french | german | <month> | <calendar_date> | <technology>
beside_a_place: |
  (isle|island|city|county|state) of | county | valley | only | area | based | rural | north(ern)? | south(ern)? | east(ern)? | west(ern)? | central
the_article: |
  the
whole_region: |
  <region_mainland> | <region_both> | 海外 | 国外 | 境外 | 全国 | china | overseas | abroad
not_only_there: |
  不[只止光仅] | not (just|only)
