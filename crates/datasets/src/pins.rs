//! Where each original file is published, with its size and SHA-256.

use crate::original::Original;

const FASTSEMSIM: &str = "rahit/fastsemsim/f730bf5e8bf421dfdbdf9485b6d973bb43a7997c";
const GHSOM: &str = "DavidMcDonald1993/ghsom/f319c451c4271d6d20a473e79fe45c35c253e228";
const HYPERBOLIC: &str = "yiyabo/Hyperbolic/a02faa290ed5108a96449040d902ba71ecbce1ad";
const IMA: &str = "RongquanWang/IMA/0584d54b3e48b1ef34f569643a4d6133744bb490";
const LETHALITY_PREDICTION_YEAST: &str =
    "NickJDnid16/Lethality_Prediction_Yeast/72ef769dffa7798000f1b8b4449b47317028b6e2";
const MP_AHSA: &str = "RongquanWang/MP-AHSA/3e817b869dac0cc79c374cf393395f55c9c7823b";
const PC2P: &str = "SaraOmranian/PC2P/960811d9f49fbbe8b07b3a9521de972c788ecf0d";
const PLW: &str = "wonglkd/PLW/f518a3897c8844f35495b9138ddad82c055a0b80";
const PROJECT_BIO_INFO: &str = "Sykzen/Project-bio-info/c7ca628d0488c9cda40a58ea6dab257ab95477ff";
const SSO: &str = "wulingting/PPIN-SSO-and-PSO-algorithms/73cbdf116b88742ec8ccb1ac9b70df36925dbc18";
const TOMOC: &str = "mstmar92/TOMOC/2ffd6be4be72b5895887a43ed62081edc3fc1356";
const YEASTOMICS: &str = "benjamin-elusers/yeastomics/a1af301ea1de4a4d61c44e0e321e7ee099f273cb";

pub(crate) const YEAST_D1: Original = Original {
    commit: TOMOC,
    path: "DataSets/PPI/1-Protein-Yeast-D1-Files.mat",
    bytes: 57_294,
    sha256: "85d0f39c6296664dc3835072fb380ed9717aefa8887dc8661e94f270f4ccbfeb",
};

pub(crate) const YEAST_D2: Original = Original {
    commit: TOMOC,
    path: "DataSets/PPI/2-Protein-Yeast-D2-Files.mat",
    bytes: 91_149,
    sha256: "844373547f223fcd75f41a6d02a7893adc84dc6d62673a6ef9e687c6796d5eba",
};

pub(crate) const COLLINS: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 1. Collins PPI network..txt",
    bytes: 163_946,
    sha256: "d81c729fc51b9c085194cd4ae27a7f401e9c36687d4d26fa2bf4e82119392fa4",
};

pub(crate) const GAVIN: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 2. Gavin PPI network..txt",
    bytes: 138_349,
    sha256: "2e5bf016e20e160371287a4fdd05d7d081063cae7021606d5a2e23d707fe61bf",
};

pub(crate) const KROGAN_CORE: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 3. Krogan PPI network..txt",
    bytes: 127_894,
    sha256: "546d0c2992893cde11692a155e11ba3af120e5d0be7b237facb9c792863f0faf",
};

pub(crate) const STRING_MPAHSA: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 4. String PPI network..txt",
    bytes: 86_621,
    sha256: "e8e432f84172436f5b145965b53483225f47fe075538c4529ca7637aedb89817",
};

pub(crate) const DIP_MPAHSA: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 5. DIP PPI network..txt",
    bytes: 959_806,
    sha256: "4781df2376de405d529d77613b4e56b2097ab63edc960bcd451a6d643227d263",
};

pub(crate) const BIOGRID_MPAHSA: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 6. Biogrid PPI network..txt",
    bytes: 562_393,
    sha256: "4a323f9c54125030ab1e58eca90e156b910eead5ec9a5fd4d60146d532bdd303",
};

pub(crate) const DIP_IMA: Original = Original {
    commit: PLW,
    path: "inputData/ppi.dip.cleaned.txt",
    bytes: 275_806,
    sha256: "3f61e44225c13e84fffe2cb2631ad218db729888905241ee2a2e6fa7061facf0",
};

pub(crate) const COMBINED6: Original = Original {
    commit: PLW,
    path: "inputData/ppi.combined6.cleaned.txt",
    bytes: 278_042,
    sha256: "cc8b3e394c54de90a2313c34e91eaf0b7689ad7fa6a185fb399ab78488b828af",
};

pub(crate) const BIOGRID_CLUSTERONE: Original = Original {
    commit: PLW,
    path: "inputData/ppi.biogrid.cleaned.txt",
    bytes: 959_760,
    sha256: "45fe8d4f5da934c88ac6697f4966e130847e59c3bdd0255e3490ad14ef6c68e6",
};

pub(crate) const WI_PHI: Original = Original {
    commit: IMA,
    path: "Protein-protein interaction networks.rar",
    bytes: 417_474,
    sha256: "8c137f06e2282250bddc794ba072ed8e43cbbbb913ad6bb5234262ed9221a961",
};

pub(crate) const COLLINS_WEIGHTED: Original = Original {
    commit: PC2P,
    path: "Yeast/Collins/collins2007.txt",
    bytes: 219_655,
    sha256: "e4a72b2a3d0c63cf7095de6938ab798e9aeb4f3d02a9e0495b61341465e855a1",
};

pub(crate) const GAVIN_WEIGHTED: Original = Original {
    commit: PC2P,
    path: "Yeast/Gavin/gavin2006_socioaffinities_rescaled.txt",
    bytes: 192_032,
    sha256: "b5c62d172becc462d266f22730197f1a0276dc7a7c5a1de8955eb8dbf643faf9",
};

pub(crate) const KROGAN_CORE_WEIGHTED: Original = Original {
    commit: PC2P,
    path: "Yeast/KroganCore/krogan2006_core.txt",
    bytes: 149_318,
    sha256: "675de33e06a3aff3dc2a4d13866be082ca6e0ae3000431ccf59c6a33a6d694a6",
};

pub(crate) const KROGAN_EXTENDED_WEIGHTED: Original = Original {
    commit: PC2P,
    path: "Yeast/KroganExt/krogan2006_extended.txt",
    bytes: 300_107,
    sha256: "48beb762a4e97c45b6ccbe6a7ee06b1598fe41ef3e8676cd8532cd4939c84179",
};

pub(crate) const COMPLEX_D1: Original = Original {
    commit: TOMOC,
    path: "DataSets/Complex/Complex-D1-Files.mat",
    bytes: 2_234,
    sha256: "e2f4b289b9874306b956c7299bbfdd40119bb18ba3e72e240c00e9aa6068b35d",
};

pub(crate) const COMPLEX_D2: Original = Original {
    commit: TOMOC,
    path: "DataSets/Complex/Complex-D2-Files.mat",
    bytes: 7_396,
    sha256: "2a6d08a7c06c6ec0120a5231ed8874d46b5d789de8541bb4395938d73bc69103",
};

pub(crate) const CYC2008_TOMOC: Original = Original {
    commit: TOMOC,
    path: "DataSets/Complex/4-CYC2008.mat",
    bytes: 5_671,
    sha256: "770e39c05b5ece1c23d3a6923115407b67dc7425c84564946aad56f00c66349a",
};

pub(crate) const COLLINS_FOR_CYC2008: Original = Original {
    commit: TOMOC,
    path: "DataSets/PPI/4-Collins-CYC2008.mat",
    bytes: 83_875,
    sha256: "c22ecdc32e1994afa57de6162afc2e40ee70486d20b8b481213052c53d9d1c6d",
};

pub(crate) const MIPS_TOMOC: Original = Original {
    commit: TOMOC,
    path: "DataSets/Complex/5-MIPS.mat",
    bytes: 9_790,
    sha256: "e126d10b3d0ee7e53eb6d875d120e6ef081e603727782a634d5e6a85748dadf7",
};

pub(crate) const COLLINS_FOR_MIPS: Original = Original {
    commit: TOMOC,
    path: "DataSets/PPI/5-Collins-MIPS.mat",
    bytes: 83_891,
    sha256: "f7535edc9630d368fadf92a28a09e91c7525743e1608f92a33dd13d5fa836391",
};

pub(crate) const STANDARD_1: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 10. Standardcomplexes1..txt",
    bytes: 71_504,
    sha256: "10e6061299400de0331321b14253cb37a3c803987190c7d5d8daa64f9ea729a5",
};

pub(crate) const STANDARD_2: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 11. Standardcomplexes2.txt",
    bytes: 80_486,
    sha256: "33eaeeca6017c644275945810deb4a6a77f957e36b52e69a28bb9d04f57bb98d",
};

pub(crate) const IMA_REFERENCES: Original = Original {
    commit: IMA,
    path: "Additional file 3.rar",
    bytes: 14_290,
    sha256: "0d615506150dfefc9046fd960e58ebb54958e568ea2e5ddd20a54afacc6333b9",
};

pub(crate) const CYC2008: Original = Original {
    commit: PC2P,
    path: "Yeast/CYC2008_complexes.txt",
    bytes: 15_856,
    sha256: "e0eefe84f1843c43851a75622306e19f14c2fc7007960a4843429bc324ececc4",
};

pub(crate) const CYC2008_TABLE: Original = Original {
    commit: YEASTOMICS,
    path: "released-dataset/original_data/CYC2008_complex.tab",
    bytes: 108_323,
    sha256: "e8a48cd9e3fdb8abf7b47df996b037ac250b3bf8fab16f1b187b8697f7332f9a",
};

pub(crate) const EXPRESSION: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 7. Gene expression data..txt",
    bytes: 4_076_034,
    sha256: "4b121b8f1940123ba312539fe83df7f5a4f15aad51cec6a593cec85e94c62e5b",
};

pub(crate) const GO_SLIM: Original = Original {
    commit: MP_AHSA,
    path: "Additional file 8. Go slim mapping..txt",
    bytes: 3_027_303,
    sha256: "3e941275da0375041322c135259245e5a73e359d9077ca7066035ef4ff1fdcf5",
};

pub(crate) const LOCALISATION: Original = Original {
    commit: IMA,
    path: "Subcellular localization data.rar",
    bytes: 2_163_275,
    sha256: "699eecff6951028953b9d2fe6af9f462db316ab6b5a0b017be7c1a51b400ee3e",
};

pub(crate) const SGD_2021: Original = Original {
    commit: PROJECT_BIO_INFO,
    path: "S288C_reference_genome_R64-3-1_20210421/gene_association_R64-3-1_20210421.sgd.gz",
    bytes: 3_732_796,
    sha256: "e6800d9c63188cbd5ff0dce1e90880280f2566120fd5166606b3552ff765edb6",
};

pub(crate) const SGD_2017: Original = Original {
    commit: GHSOM,
    path: "db/gene_association.sgd.gz",
    bytes: 1_498_678,
    sha256: "e13974dc55fed5fac353a74872565a7b4db9651f73bbb24bc2a845266a3d86c5",
};

pub(crate) const GOSLIM_YEAST: Original = Original {
    commit: LETHALITY_PREDICTION_YEAST,
    path: "goslim_yeast.obo",
    bytes: 323_608,
    sha256: "1711d82f55eaf82d3745e4ea23e91b475edc52e98815f958a13593418ed9461e",
};

pub(crate) const GO_2019: Original = Original {
    commit: FASTSEMSIM,
    path: "fastsemsim/fastsemsim/data/Os/GeneOntology_2019.01.29.obo",
    bytes: 34_082_100,
    sha256: "310e574b929a73f7527934b67215fbdaf1dbf309b552960144c065497b3f6bc2",
};

pub(crate) const HUMAN_INTERACTIONS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/Humaninteractions.txt",
    bytes: 305_266,
    sha256: "8c153a1db40827f8b4a77a932d1bd4c80b893ac1a151846805a5efc43b91f9ed",
};

pub(crate) const HUMAN_INTERACTORS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/Humaninteractors.txt",
    bytes: 51_733,
    sha256: "7af288213e4d3df7fad0aee6737e1be9a88f4e8edaeb2fa75c35e8c8abdfe47b",
};

pub(crate) const HUMAN_GO: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/HumanGO.txt",
    bytes: 1_003_634,
    sha256: "9d5a0ecced80ecc64617a63bfe867676724853c810fc5ddc00a1898dd3208347",
};

pub(crate) const YEAST_INTERACTIONS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/Scereinteractions.txt",
    bytes: 937_474,
    sha256: "d078cbe14f2c9d06aa5bb27d8daa2126729152516bf557a6f78016af62fd1ae0",
};

pub(crate) const YEAST_INTERACTORS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/Scereinteractors.txt",
    bytes: 51_608,
    sha256: "1b16d8b7b5f27bdf45da0536f9aca8362008a5f54a08406e172d51572d3b8e38",
};

pub(crate) const YEAST_GO: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/ScereGo.txt",
    bytes: 833_156,
    sha256: "4b277dec3ab72c7e299cfd8502514ff8141d4f31e2558f9e1e8c712aea6808db",
};

pub(crate) const MOUSE_INTERACTIONS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/Mouseinteractions.txt",
    bytes: 83_473,
    sha256: "57de77e1c0d23ff80ac32facea160f2591adf66ab36215fd82201c82b3beebd9",
};

pub(crate) const MOUSE_INTERACTORS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/Mouseinteractors.txt",
    bytes: 24_265,
    sha256: "87c76aad76fcc1766e304406929529b7d0d62ee17f6fcab97ea49f4cc603fe1a",
};

pub(crate) const MOUSE_GO: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/MouseGO.txt",
    bytes: 452_597,
    sha256: "6a64a794a2cd1cf69e36eccfdf3898a9d2a139d25112f59bfb51dd7d83d0d088",
};

pub(crate) const FLY_INTERACTIONS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/FruInteractions.txt",
    bytes: 22_237,
    sha256: "81f450a7fd8325ca54e48c3c7f2e524c3ce1f2649e93a7e0e867c44df3b9f0cb",
};

pub(crate) const FLY_INTERACTORS: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/FruInteractors.txt",
    bytes: 6_543,
    sha256: "b4070bb2941623440799b5edd144089cf5c3cc8a4942d14f93509b578349ba03",
};

pub(crate) const FLY_GO: Original = Original {
    commit: SSO,
    path: "Experiment/cleand data/fruitflyGO.txt",
    bytes: 179_647,
    sha256: "18eed5bb3844e7e01c81e29add0845e0fc0d44f9810b484e228bef42d923b0c6",
};

pub(crate) const STRING_LINKS: Original = Original {
    commit: HYPERBOLIC,
    path: "data/raw/string/4932.protein.physical.links.v12.0.txt.gz",
    bytes: 1_888_247,
    sha256: "a9d9d5812b0c3c798fee839751b884587ea85174b733149b5ac87d7d87683958",
};

pub(crate) const STRING_INFO: Original = Original {
    commit: HYPERBOLIC,
    path: "data/raw/string/4932.protein.info.v12.0.txt.gz",
    bytes: 550_660,
    sha256: "ad69b4594f35cf6ffeb52afbfc3fe30d639bb76e0b883bc914dce8b2acb3e29c",
};

pub(crate) const STRING_ALIASES: Original = Original {
    commit: HYPERBOLIC,
    path: "data/raw/string/4932.protein.aliases.v12.0.txt.gz",
    bytes: 1_605_269,
    sha256: "5991f48fb4cf5f1d34948010fc2a074962a0fd1751e7f9e60fb0b1809fe7dfa4",
};
